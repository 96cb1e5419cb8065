import { type Actor, requireRole } from "../../auth/roles.ts";
import { recordAudit } from "../../core/audit.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { transact } from "../../core/db/transact.ts";
import { forgetEffectsKeyedBy } from "./forget.ts";
import { refuseIfInUse } from "./in-use.ts";
import { subjectOfAddress } from "./owners.ts";
import { findPerson, type Person } from "./person.ts";
import { forgetReasons } from "./reasons.ts";
import { markErased, sweepErasure } from "./sweep.ts";

/** Longer than a commit that began before the erasure can take. */
const SECOND_SWEEP_MS = 150_000;

export interface Erasure {
  /** The id that was given, or null for an address. */
  customerId: string | null;
  /** Every customer that it covers. */
  customerIds: string[];
  objects: number;
  events: number;
  /** Other customers and objects that hold the same e-mail address. They are not touched. */
  left: string[];
}

function described({ subject, isByAddress, customerIds, keys, eventIds, others }: Person): Erasure {
  const customerId = isByAddress ? null : subject;
  return { customerId, customerIds, objects: keys.length, events: eventIds.length, left: others };
}

async function personToErase(db: Database, actor: Actor, who: string): Promise<Person> {
  requireRole(actor, "admin");
  const person = await findPerson(db, who);
  await refuseIfInUse(db, person);
  return person;
}

/** `who` is a customer's id or an e-mail address. It refuses what the erasure would refuse. */
export async function previewErasure(db: Database, actor: Actor, who: string): Promise<Erasure> {
  return described(await personToErase(db, actor, who));
}

/** From this commit on, nothing new is stored of them, and the tick finishes an erasure that is cut off. */
async function recordErasure(tx: Queryable, { subject, isByAddress, addresses, ids }: Person): Promise<void> {
  const sweepAt = new Date(Date.now() + SECOND_SWEEP_MS);
  for (const each of new Set([subject, ...addresses.map(subjectOfAddress)])) {
    const data = each === subject ? { sweepAt, coversCustomers: isByAddress } : {};
    await tx.erasure.upsert({ where: { subject: each }, create: { subject: each, ...data }, update: data });
  }
  await markErased(tx, subject, ids);
}

/** Removes a person's data, and keeps it from being stored again. It cannot be undone. */
export async function eraseCustomer(db: Database, actor: Actor, who: string): Promise<Erasure> {
  const person = await personToErase(db, actor, who);
  const erasure = described(person);
  await transact(db, async (tx) => {
    await recordErasure(tx, person);
    await forgetReasons(tx, person);
    await forgetEffectsKeyedBy(tx, person.addresses);
    const details = { by: person.isByAddress ? "address" : "id", objects: erasure.objects, events: erasure.events };
    for (const subject of person.customerIds.length > 0 ? person.customerIds : [undefined]) {
      await recordAudit(tx, { actor: actor.name, action: "customer.erase", subject, details });
    }
  });
  await sweepErasure(db, person.subject);
  return erasure;
}
