import type { Fulfillment } from "hookledger";

interface Message {
  owner: string;
  cause: Fulfillment["cause"];
  credits: number;
}

/** Stands for your own table, with one row for each purchase. */
const grants = new Map<string, { owner: string; credits: number }>();

/** Stands for your mail service, which sends once for each idempotency key. */
export const messages = new Map<string, Message>();

export function setGrant(purchaseId: string, owner: string, credits: number): void {
  grants.set(purchaseId, { owner, credits });
}

/** Keep what was spent in a table of its own, and subtract it from this. */
export function creditsGranted(owner: string): number {
  return [...grants.values()].reduce((sum, grant) => sum + (grant.owner === owner ? grant.credits : 0), 0);
}

export function notify(message: Message, idempotencyKey: string): void {
  messages.set(idempotencyKey, message);
}
