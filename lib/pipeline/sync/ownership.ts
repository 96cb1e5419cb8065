// A signature shows that an event comes from Stripe, and not that it comes from the key's account.

import type { Queryable } from "../../core/db/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { isRefused } from "../../stripe/read-errors.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { EventFacts } from "../ledger/sync-request.ts";
import { type DueObject, eventsOf, type ReadResult } from "../mirror/refresh.ts";
import { isMirrored } from "./read-one.ts";

export const FOREIGN =
  "Stripe does not show this event to the key. It probably comes from another account or sandbox, whose secret is in STRIPE_WEBHOOK_SECRET";

const CHECKPOINT = "foreign event";
/** A day less than Stripe keeps events. */
const KEPT_MS = 29 * 86_400_000;
/** Such an id is in one account only, unlike one that an owner chose for a product or a coupon. */
const GENERATED_ID = /_[A-Za-z0-9]{14,}$/;

async function askOwner(reader: Reader, { id, format, createdAt }: EventFacts): Promise<"us" | "another" | "unknown"> {
  const path = `${format === "thin" ? "/v2/core" : "/v1"}/events/${encodeURIComponent(id)}`;
  try {
    await reader.get({ type: "event", account: "", path });
    return "us";
  } catch (error) {
    if (!isRefused(error)) throw error;
    return isHookledgerError(error, "not_found") && createdAt > Date.now() - KEPT_MS ? "another" : "unknown";
  }
}

/** Whether the mirror has the event's object or its customer, alive, under an id that Stripe made. */
async function isAboutOurs(db: Queryable, { id }: EventFacts): Promise<boolean> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT o.id FROM hookledger.events e
    JOIN hookledger.objects o ON o.key IN (e.object_key, e.customer_id || '|customer|') AND NOT o.deleted WHERE e.id = ${id}`;
  return rows.some((row) => GENERATED_ID.test(row.id));
}

/**
 * Marks those of the object's events that are another account's, unless the read itself shows that they are ours. If that
 * leaves nothing to answer, the read is ignored: its 404 then proves no deletion.
 */
export async function withoutForeign(
  db: Queryable,
  reader: Reader,
  object: DueObject,
  result: ReadResult,
): Promise<ReadResult> {
  const { found } = result;
  if (found && !found.deleted && GENERATED_ID.test(object.ref.id)) return result;
  // Stripe listed a recovered event to this key, and triage has judged those that name an account.
  const unproven = eventsOf(object).filter(({ deliveredAt, account, context }) => deliveredAt && !account && !context);
  for (const event of unproven) {
    if (await isAboutOurs(db, event)) continue;
    const owner = await askOwner(reader, event);
    const isUnprovenDeletion = owner === "unknown" && found?.deleted && !(await isMirrored(db, object));
    if (owner !== "another" && !isUnprovenDeletion) continue;
    event.isForeign = true;
    await db.$executeRaw`
      INSERT INTO hookledger.checkpoints (name, at, data) VALUES (${CHECKPOINT}, now(), to_jsonb(${event.id}::text))
      ON CONFLICT (name) DO UPDATE SET at = excluded.at, data = excluded.data`;
  }
  const isIgnored = found?.deleted
    ? unproven.length > 0 && eventsOf(object).every(({ isForeign }) => isForeign)
    : object.requests.every(({ event }) => event?.isForeign);
  return isIgnored ? { outcome: "ignored", reason: FOREIGN } : result;
}

export async function lastForeignEvent(db: Queryable): Promise<{ id: string; at: Date } | null> {
  const row = await db.checkpoint.findUnique({ where: { name: CHECKPOINT } });
  return row && { id: String(row.data), at: row.at };
}
