import type { Actor } from "../../auth/roles.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment } from "../../core/db/generated/client.ts";
import { anyOf, sql } from "../../core/db/sql.ts";
import { formatRelative, formatTime } from "../../core/text/times.ts";
import { sentenceCase, shortened, withStop } from "../../core/text/words.ts";
import { readHolds } from "../../pipeline/deployment/holds.ts";
import type { RunContext } from "../../runs/records/context.ts";
import { keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Scope } from "../lists/scope.ts";
import type { Subject } from "../lists/subject.ts";
import { masked } from "../views/mask.ts";
import { type CausingEvent, causesOf } from "./cause.ts";
import { type Fact, type Tone, worst } from "./fact.ts";
import { handlersFact } from "./handlers-fact.ts";
import { newestPurchases } from "./purchase-fact.ts";
import { stripeFact } from "./stripe-fact.ts";
import { tablesFact } from "./tables-fact.ts";

export interface Summary {
  /** The worst of the three facts, and of our own reading of Stripe. */
  tone: Tone;
  answer: string;
  /** The events that brought about what Stripe says, in the order in which one led to the other. */
  causes: CausingEvent[];
  /** How far the answer can be trusted. */
  freshness: string;
  checkedAt: Date | null;
  stripe: Fact;
  handlers: Fact;
  tables: Fact;
  /** All of it, to paste to an engineer. */
  text: string;
}

export const FACT_NAMES = {
  stripe: "Stripe says",
  handlers: "Handlers and forwards",
  tables: "Your own tables",
} as const;

/** The newest purchase, if any. */
function purchasesIn(db: Queryable, { keys, customerId }: Scope): Promise<Fulfillment[]> {
  const ids = customerId ? [] : keys.map((key) => refOf(key).id);
  const inScope = customerId
    ? sql`customer_id = ${customerId}`
    : sql`session_id = ANY(${ids}::text[]) OR invoice_id = ANY(${ids}::text[])`;
  return newestPurchases(db, inScope, 1);
}

/** Why the mirror may be behind: a read of Stripe that is still due, or drift that has not been repaired. */
async function unread(context: RunContext, { keys, customerId }: Scope): Promise<{ tone: Tone; text: string }> {
  const { db } = context;
  // A customer's newest objects are in no scope before their first read, and only their events name the customer.
  const [sync] = await db.$queryRaw<{ key: string; error: string | null; dead: boolean }[]>(sql`
    SELECT object_key AS key, error, due_at IS NULL AS dead FROM hookledger.syncs
    WHERE object_key = ANY(${keys}::text[] || ARRAY(
      SELECT object_key FROM hookledger.events WHERE customer_id = ${customerId} AND state IN ('pending', 'retrying', 'dead')))
    ORDER BY due_at IS NOT NULL, error IS NULL LIMIT 1`);
  if (!sync) {
    const [finding] = await db.$queryRaw<{ id: string }[]>(sql`
      SELECT object_id AS id FROM hookledger.findings
      WHERE object_id = ${anyOf(keys.map((key) => refOf(key).id))} AND check_name = 'mirror' AND closed_at IS NULL LIMIT 1`);
    if (!finding) return { tone: "plain", text: "" };
    return {
      tone: "warn",
      text: ` This may be out of date: a drift scan found that ${finding.id} differs from Stripe.`,
    };
  }
  const { id } = refOf(sync.key);
  if (!sync.error) {
    const { everything: hold, installation } = await readHolds(context);
    const obstacle = hold?.message ?? installation.stripeError;
    return obstacle
      ? {
          tone: "warn",
          text: ` This may be out of date, because a read of ${id} is held up. ${withStop(shortened(obstacle, 160))}`,
        }
      : { tone: "plain", text: ` A newer read of ${id} is waiting.` };
  }
  const text = ` This may be out of date, because ${id} could not be read: ${withStop(shortened(sync.error, 160))}`;
  return { tone: sync.dead ? "bad" : "warn", text };
}

/** A customer's answer rests on their subscriptions, so it is as old as the least recently read that can still change. */
async function lastChecked(db: Queryable, ref: ObjectRef): Promise<Date | null> {
  const [checked] = await db.$queryRaw<{ at: Date | null }[]>`
    SELECT coalesce(
      (SELECT min(f.checked_at) FROM hookledger.objects o JOIN hookledger.fences f USING (key)
        WHERE o.customer_id = ${ref.type === "customer" ? ref.id : null} AND o.type = 'subscription'
          AND o.status <> ALL(${OBJECT_TYPES.get("subscription")?.terminal}::text[])),
      (SELECT checked_at FROM hookledger.fences WHERE key = ${keyOf(ref)})
    ) AS at`;
  return checked?.at ?? null;
}

export async function summarise(context: RunContext, actor: Actor, subject: Subject, scope: Scope): Promise<Summary> {
  const { db } = context;
  const { ref } = subject;
  const now = context.now();
  const purchases = await purchasesIn(db, scope);
  const [{ clues, ...stripe }, handlers, tables, waiting, checkedAt] = await Promise.all([
    stripeFact(db, subject, purchases, now),
    handlersFact(context, scope, purchases, now),
    tablesFact(context, actor, scope),
    unread(context, scope),
    lastChecked(db, ref),
  ]);
  const causes = await causesOf(db, clues);
  const checked = (when: (at: Date, now: Date) => string): string =>
    (checkedAt ? `Last checked against Stripe ${when(checkedAt, now)}.` : "Never checked against Stripe.") +
    waiting.text;
  // Someone who paid must not look fine while our side has failed them.
  const ours = [handlers, tables]
    .filter(({ tone }) => tone === "warn" || tone === "bad")
    .map(({ headline }) => headline);
  const but = stripe.tone === "good" ? "But " : "Also, ";
  const answer = [
    stripe.headline,
    ...ours.map((text, index) => (index === 0 ? but + text.replace(/^[A-Z]/, (first) => first.toLowerCase()) : text)),
  ].join(" ");
  const facts = { stripe, handlers, tables };
  const text = [
    `${sentenceCase(ref.type)} ${ref.id} (${context.stripe.livemode ? "live" : "test"} mode), as of ${formatTime(now, now)}`,
    ...Object.entries(FACT_NAMES).map(([name, title]) => {
      const { headline, lines } = facts[name as keyof typeof facts];
      return `${title}: ${[headline, ...lines].join(" ")}`;
    }),
    ...causes.map(({ id, type, created }) => `Caused by ${type} (${id}) on ${formatTime(created, now)}.`),
    checked(formatTime),
  ].join("\n");
  const tone = worst(
    stripe.tone,
    waiting.tone,
    ...[handlers, tables].map(({ tone }) => (tone === "good" ? "plain" : tone)),
  );
  return masked({ tone, answer, causes, freshness: checked(formatRelative), checkedAt, ...facts, text });
}
