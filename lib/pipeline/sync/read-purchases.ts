import pMap from "p-map";
import { loadMembers } from "../billing/load-members.ts";
import { type Lookup, missingParts, needsParts } from "../billing/parts.ts";
import { type Member, type Purchase, purchasesOf, tiesOf } from "../billing/purchase.ts";
import { distinct, groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { plainType } from "../../stripe/event-types.ts";
import type { StripeObject } from "../../stripe/object.ts";
import type { Reader } from "../../stripe/reader.ts";
import { PAYMENT_EVENTS } from "../tasks/plan.ts";
import { lookUp, lookUpTogether } from "./look-up.ts";
import type { Batch } from "./read-batch.ts";
import { leadOf, type Request, type Setback, type Visit, visitTo } from "../mirror/refresh.ts";

const LOOK_UP_FOR_MS = 8000;

/** A lookup that is to be made, and the visit that needs it. */
interface Errand extends Lookup {
  owner: Visit;
}

/** A purchase that waits to be decided. */
interface OpenPurchase {
  purchase: Purchase;
  /** Its objects that this batch has read. */
  members: Visit[];
  /** Those of them that call for the decision, and the first of these. */
  owners: Visit[];
  owner: Visit;
}

function nameOf({ type, field, value }: Lookup): string {
  return `${type} ${field} ${value}`;
}

/** Such as an edit of metadata. It cannot make an old purchase ship. */
function isIncidental({ event, cause }: Request): boolean {
  return cause !== "replay" && event !== null && event !== undefined && !PAYMENT_EVENTS.includes(plainType(event.type));
}

/** A purchase is decided once its charge has been read, or if it is history and nothing here could change that. */
async function dropDecided(db: Queryable, visits: Visit[], installedAt: Date): Promise<Visit[]> {
  if (visits.length === 0) return [];
  const ids = visits.map(({ ref }) => ref.id);
  const decided = await db.$queryRaw<{ id: string; verified: boolean }[]>`
    SELECT unnest(ARRAY[session_id, invoice_id]) AS id, verified FROM hookledger.fulfillments
    WHERE (verified OR paid_at + interval '1 second' <= ${installedAt})
      AND (session_id = ANY(${ids}) OR invoice_id = ANY(${ids}))`;
  const isVerified = new Map(decided.map(({ id, verified }) => [id, verified]));
  return visits.filter(({ ref, requests }) => {
    const verified = isVerified.get(ref.id);
    return verified === undefined || (!verified && !requests.every(isIncidental));
  });
}

/**
 * Reads what else is needed to decide the purchases among `visits`, above all the charge, by a read that started after
 * the event. What the batch holds already, or what the mirror has from such a read, is not read again.
 * A purchase that cannot be completed is set back whole, so that nothing ships on half the facts.
 */
export async function readPurchases(
  db: Queryable,
  reader: Reader,
  { mark, installedAt }: { mark: number; installedAt: Date },
  visits: Visit[],
): Promise<Batch> {
  const isUndecided = ({ found, requests }: Visit): boolean =>
    found !== undefined &&
    needsParts(found.data, requests.every(({ cause }) => cause === "backfill") ? installedAt : null);
  const undecided = new Set(await dropDecided(db, visits.filter(isUndecided), installedAt));
  if (undecided.size === 0) return { read: visits, setbacks: [] };

  const byKey = new Map(visits.map((visit) => [visit.key, visit]));
  const justRead = (): Member[] =>
    [...byKey.values()].flatMap(({ key, found }) => (found ? [{ key, data: found.data, readMark: mark }] : []));
  const ties = distinct([...undecided].flatMap(({ found }) => (found ? tiesOf(found.data) : [])));
  const mirrored = await loadMembers(db, ties, justRead());
  const deadline = performance.now() + LOOK_UP_FOR_MS;
  const made = new Set<string>();
  const stalled = new Map<Visit, unknown>();

  function keep(errand: Errand, objects: StripeObject[]): void {
    const { cause, background, runId } = leadOf(errand.owner.requests);
    for (const data of objects) {
      const ref = { id: data.id, type: data.object, account: errand.owner.ref.account };
      const part = visitTo(ref, { cause: cause === "backfill" ? cause : "related", background, runId }, data);
      if (!byKey.has(part.key)) byKey.set(part.key, part);
    }
  }

  async function run(errands: [Errand, ...Errand[]]): Promise<void> {
    const { account } = errands[0].owner.ref;
    const answers = await lookUpTogether(reader, account, errands);
    const runOne = async (errand: Errand): Promise<void> => {
      const answer = answers.get(errand.value);
      if (!answer && performance.now() > deadline) return void stalled.set(errand.owner, undefined);
      try {
        keep(errand, answer ?? (await lookUp(reader, account, errand)));
      } catch (error) {
        stalled.set(errand.owner, error);
      }
    };
    await pMap(errands, runOne, { concurrency: 8 });
  }

  function openPurchases(): OpenPurchase[] {
    return purchasesOf([...justRead(), ...mirrored.filter(({ key }) => !byKey.has(key))]).flatMap((purchase) => {
      const members = purchase.members.flatMap(({ key }) => byKey.get(key) ?? []);
      const owners = members.filter((visit) => undecided.has(visit));
      return owners[0] ? [{ purchase, members, owners, owner: owners[0] }] : [];
    });
  }

  function errandsFor({ purchase, owners, owner }: OpenPurchase): Errand[] {
    if (owners.some((visit) => stalled.has(visit))) return [];
    const since = owners
      .flatMap(({ requests }) => requests)
      .reduce((newest, { id }) => Math.max(newest, id ?? mark), 0);
    return missingParts(purchase, since)
      .filter((lookup) => !made.has(nameOf(lookup)))
      .map((lookup) => ({ ...lookup, owner }));
  }

  /** Binds a complete purchase's visits to one commit, or takes an incomplete one out of the batch. */
  function conclude({ members, owners, owner }: OpenPurchase): Setback[] {
    const failed = owners.find((visit) => stalled.has(visit));
    if (!failed) {
      for (const visit of members) visit.purchase = owner.key;
      return [];
    }
    for (const visit of members) if (undecided.has(visit) || !visits.includes(visit)) byKey.delete(visit.key);
    return owners.map((visit) => ({ visit, error: stalled.get(failed) }));
  }

  // Each part can name another: a session its invoice, that its charge, and that its dispute.
  for (;;) {
    const open = openPurchases();
    const errands = open.flatMap(errandsFor);
    if (errands.length === 0) {
      const setbacks = open.flatMap(conclude);
      return { read: [...byKey.values()], setbacks };
    }
    for (const errand of errands) made.add(nameOf(errand));
    const kinds = groupBy(errands, ({ type, field, owner }) => `${type} ${field} ${owner.ref.account}`);
    await pMap(kinds.values(), run, { concurrency: 8 });
  }
}
