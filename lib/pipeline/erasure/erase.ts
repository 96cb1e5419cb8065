import { audited } from "../../auth/audited.ts";
import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { refuseInput } from "../../core/input.ts";
import { type Belongings, belongingsOf, sweepCustomer } from "./sweep.ts";

/** Longer than a commit that began before the erasure can take. */
const SECOND_SWEEP_MS = 150_000;

export interface Erasure {
  customerId: string;
  objects: number;
  events: number;
}

function parseCustomerId(text: string): string {
  const id = text.replace(/^[\s"']+|[\s"']+$/g, "");
  return /^cus_\w{1,250}$/.test(id) ? id : refuseInput("Give a customer's id, which begins with cus_.");
}

function counted(customerId: string, { keys, eventIds }: Belongings): Erasure {
  return { customerId, objects: keys.length, events: eventIds.length };
}

export async function previewErasure(db: Database, actor: Actor, customer: string): Promise<Erasure> {
  requireRole(actor, "admin");
  const customerId = parseCustomerId(customer);
  return counted(customerId, await belongingsOf(db, customerId));
}

/** Removes a customer's personal data, and keeps it from being stored again. It cannot be undone. */
export async function eraseCustomer(db: Database, actor: Actor, customer: string): Promise<Erasure> {
  const customerId = parseCustomerId(customer);
  const sweepAt = new Date(Date.now() + SECOND_SWEEP_MS);
  await audited(db, { actor, role: "admin", action: "customer.erase", subject: customerId }, (tx) =>
    tx.erasure.upsert({ where: { customerId }, create: { customerId, sweepAt }, update: { sweepAt } }),
  );
  return counted(customerId, await sweepCustomer(db, customerId));
}
