import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { HookledgerError } from "../../core/errors.ts";
import { plural } from "../../core/text/words.ts";
import { neededTypes } from "../../pipeline/consumers/needs.ts";
import { loadTriggers } from "../../pipeline/consumers/triggers.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import { seenTypes } from "../../pipeline/ledger/seen-types.ts";
import { EVENT_OBJECTS, OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Batch } from "../engine/batch.ts";
import type { Slice } from "./slices.ts";

const LISTABLE = [...OBJECT_TYPES].flatMap(([type, { list }]) => (list ? type : []));
/** No event in the account's own list would show that these are in use. */
const UNSIGNALLED = ["account", "balance_transaction"];
/** How the name of a checkpoint begins that stands for a type in use. */
const USES = "uses ";
const NOT_MIRRORED = "Not mirrored, since the key may not read them and nothing needs them:";

/** Reconciliation sees every event, subscribed to or not, and so learns what the account uses at no cost in reads. */
export async function noteUse(db: Queryable, events: readonly Envelope[]): Promise<void> {
  const types = distinct(events.map(({ objectType }) => objectType)).filter((type) => LISTABLE.includes(type));
  if (types.length === 0) return;
  const data = types.sort().map((type) => ({ name: USES + type, at: new Date() }));
  await db.checkpoint.createMany({ data, skipDuplicates: true });
}

async function needed({ pipeline, run }: Batch): Promise<string[]> {
  return (
    run.request.types ?? [...neededTypes(await loadTriggers(pipeline.db)), ...pipeline.checks.map(({ type }) => type)]
  );
}

async function inUse(db: Queryable, account: string): Promise<string[]> {
  const known = await db.$queryRaw<{ type: string }[]>`
    SELECT type FROM unnest(${LISTABLE}::text[]) listable (type)
    WHERE (SELECT true FROM hookledger.objects o WHERE o.type = listable.type AND account = ${account} LIMIT 1)
      OR EXISTS (SELECT FROM hookledger.checkpoints WHERE name = ${USES} || type)`;
  const received = (await seenTypes(db)).flatMap((event) => EVENT_OBJECTS.get(event) ?? []);
  return [...known.map(({ type }) => type), ...received, ...(account === "" ? UNSIGNALLED : [])];
}

/** A backfill tries every type. Other scans keep to those in use, to which one that a person starts adds the common ones. */
export async function typesToList(batch: Batch, account: string): Promise<string[]> {
  const { pipeline, run } = batch;
  const listable = LISTABLE.filter(
    (type) => (run.request.types?.includes(type) ?? true) && (type !== "account" || account === ""),
  );
  if (run.request.types || run.kind === "backfill") return listable;
  const used = [...(await needed(batch)), ...(await inUse(pipeline.db, account))];
  return listable.filter((type) => used.includes(type) || !(run.schedule || OBJECT_TYPES.get(type)?.list?.whenUsed));
}

/** Whether a list that Stripe refused can be done without. One note names all that the key may not read. */
export async function doWithout(batch: Batch, { source, pages }: Slice, refusal: HookledgerError): Promise<boolean> {
  if ((await needed(batch)).includes(source.type)) return false;
  // Stripe refuses the first page of a product that the account has not turned on, such as Issuing.
  if (refusal.code !== "permission_missing") return pages === 0;
  const { report, notes } = batch.run;
  report.unmirroredTypes = distinct([...(report.unmirroredTypes ?? []), source.type]).sort();
  const common = report.unmirroredTypes.filter((type) => !OBJECT_TYPES.get(type)?.list?.whenUsed);
  const others = report.unmirroredTypes.length - common.length;
  const named =
    common.length > 0 && others > 1 ? [...common, `and ${plural(others, "less common type")}`] : report.unmirroredTypes;
  notes.splice(0, Infinity, ...notes.filter((note) => !note.startsWith(NOT_MIRRORED)));
  batch.note(`${NOT_MIRRORED} ${named.join(", ")}.`);
  return true;
}
