import type { Queryable } from "../../core/db/client.ts";
import type { MirroredObject, SubscriptionAccess } from "../../core/db/generated/client.ts";
import { sql } from "../../core/db/sql.ts";
import { formatTime } from "../../core/text/times.ts";
import { dateAt } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { accessFact } from "./access-fact.ts";
import { causesOf } from "./cause.ts";
import { readEntitlements } from "./entitlements.ts";
import { type Fact, fact, worst, worstFirst } from "./fact.ts";
import { newestPurchases, purchaseFact } from "./purchase-fact.ts";

/** How long something that is over, such as a refund or a cancellation, still leads the answer. */
const RECENT_MS = 90 * 86_400_000;
const SHOWN = 4;

/** Something to say of a customer, and whether they might be writing in about it. */
interface Topic extends Fact {
  isComplaint: boolean;
}

/** The subscription that decides comes first. Of the others, those in trouble are kept before those that are over. */
async function subscriptionTopics(
  db: Queryable,
  customerId: string,
  decidingId: string,
  since: Date,
  now: Date,
): Promise<Topic[]> {
  const ended = OBJECT_TYPES.get("subscription")?.terminal ?? [];
  const picked = await db.$queryRaw<{ id: string; isReplaced: boolean }[]>`
    WITH theirs AS MATERIALIZED (SELECT * FROM hookledger.subscription_access WHERE customer_id = ${customerId}),
    judged AS (
      SELECT *, NOT has_access AND product_ids <@ (SELECT ARRAY(SELECT DISTINCT unnest(product_ids) FROM theirs WHERE has_access))
        AND (status = ANY(${ended}::text[]) OR status = 'incomplete') AS replaced FROM theirs
    )
    SELECT subscription_id AS id, replaced AS "isReplaced" FROM judged
    ORDER BY subscription_id = ${decidingId} DESC, replaced, status = ANY(${ended}::text[]) AND since < ${since},
      has_access AND status <> 'past_due', since DESC
    LIMIT ${SHOWN}`;
  const rows = await db.subscriptionAccess.findMany({ where: { subscriptionId: { in: picked.map(({ id }) => id) } } });
  const isOver = ({ status, since: endedAt }: SubscriptionAccess): boolean => ended.includes(status) && endedAt < since;
  const topics = picked.flatMap(({ id, isReplaced }) =>
    rows
      .filter(({ subscriptionId }) => subscriptionId === id)
      .map(async (access) => {
        const said = await accessFact(db, access, now, { amongOthers: rows.length > 1 });
        return { ...said, isComplaint: said.tone !== "good" && !isReplaced && !isOver(access) };
      }),
  );
  return Promise.all(topics);
}

/** The purchases that went wrong, however many newer ones there are, and then the newest. */
async function purchaseTopics(db: Queryable, customerId: string, since: Date, now: Date): Promise<Topic[]> {
  const theirs = sql`customer_id = ${customerId}`;
  const [troubled, newest] = await Promise.all([
    newestPurchases(db, sql`${theirs} AND (state <> 'fulfilled' OR amount_owed > 0)`, SHOWN),
    newestPurchases(db, theirs, 1),
  ]);
  const topics = [...newest, ...troubled.filter(({ id }) => id !== newest[0]?.id)].map(async (purchase) => {
    const { state, amountOwed, paidAt, changedAt } = purchase;
    const said = purchaseFact(purchase, now);
    if (state === "awaiting_payment" || amountOwed > 0n) return { ...said, isComplaint: true };
    if (state === "fulfilled") return { ...said, isComplaint: false };
    // `changedAt` alone would make every old refund recent after a backfill.
    const isRecent =
      (paidAt ?? changedAt) > since || (await causesOf(db, said.clues)).some(({ created }) => created > since);
    return { ...said, isComplaint: isRecent };
  });
  return Promise.all(topics);
}

async function scheduledStart(db: Queryable, customerId: string, now: Date): Promise<string | null> {
  const where = { customerId, type: "subscription_schedule", status: "not_started" };
  const schedule = await db.mirroredObject.findFirst({ where });
  const startsAt = dateAt(schedule?.data, "phases.0.start_date");
  return startsAt && `Schedule ${schedule?.id} starts a subscription on ${formatTime(startsAt, now)}.`;
}

/** Leads with what the customer would complain of. Whether they have access is always part of the headline. */
export async function customerFact(db: Queryable, customer: MirroredObject, now: Date): Promise<Fact> {
  const { id } = customer;
  const answer = await db.customerAccess.findUnique({ where: { customerId: id } });
  if (!answer && !customer.deleted)
    return fact("plain", "Access is not known yet: a backfill has not finished reading their subscriptions.");
  const since = new Date(now.getTime() - RECENT_MS);
  const [subscriptions, purchases, { held, lost }, scheduled] = await Promise.all([
    subscriptionTopics(db, id, answer?.subscriptionId ?? "", since, now),
    purchaseTopics(db, id, since, now),
    readEntitlements(db, customer, since, now),
    scheduledStart(db, id, now),
  ]);
  const [deciding] = subscriptions;
  const topics = [...subscriptions, ...purchases, ...(lost ? [{ ...lost, isComplaint: true }] : [])];
  const complaints = topics.filter(({ isComplaint }) => isComplaint).sort(worstFirst);
  const lead = complaints[0] ?? topics[0];
  if (!lead) return fact("plain", "No subscription and no purchase.", scheduled, held);
  const leading = deciding && deciding !== lead ? [lead, deciding] : [lead];
  const rest = [...new Set([...complaints, ...topics])].filter((topic) => !leading.includes(topic));
  const said = fact(
    worst(...leading.map(({ tone }) => tone)),
    leading.map(({ headline }) => headline).join(" "),
    ...lead.lines,
    !deciding && "Has no subscription.",
    ...rest.map(({ headline }) => headline),
    scheduled,
    held,
  );
  return { ...said, clues: lead.clues };
}
