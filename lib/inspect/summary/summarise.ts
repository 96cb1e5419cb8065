import type { Actor } from "../../auth/roles.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment } from "../../core/db/generated/client.ts";
import { anyOf, sql } from "../../core/db/sql.ts";
import { formatRelative, formatTime } from "../../core/text/times.ts";
import { sentenceCase, shortened, withStop } from "../../core/text/words.ts";
import type { RunContext } from "../../runs/records/context.ts";
import { keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Scope } from "../lists/scope.ts";
import type { Subject } from "../lists/subject.ts";
import { masked } from "../views/mask.ts";
import { type Fact, type Tone, worst } from "./fact.ts";
import { handlersFact } from "./handlers-fact.ts";
import { stripeFact } from "./stripe-fact.ts";
import { tablesFact } from "./tables-fact.ts";

export interface Summary {
  /** The worst of the three facts, and of our own reading of Stripe. */
  tone: Tone;
  answer: string;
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

/** The newest purchase, if any. One that is not paid counts from when it was made, which a backfill does not change. */
async function purchasesIn(db: Queryable, { keys, customerId }: Scope): Promise<Fulfillment[]> {
  const ids = customerId ? [] : keys.map((key) => refOf(key).id);
  const inScope = customerId
    ? sql`customer_id = ${customerId}`
    : sql`session_id = ANY(${ids}::text[]) OR invoice_id = ANY(${ids}::text[])`;
  const [newest] = await db.$queryRaw<{ id: string }[]>(sql`
    SELECT id FROM hookledger.fulfillments f WHERE ${inScope}
    ORDER BY coalesce(paid_at, (SELECT to_timestamp(max(listed_at)) FROM hookledger.objects WHERE id = f.id), changed_at) DESC,
      changed_at DESC
    LIMIT 1`);
  return newest ? db.fulfillment.findMany({ where: newest }) : [];
}

/** Why the mirror may be behind: a read of Stripe that is still due, or drift that has not been repaired. */
async function unread(db: Queryable, { keys }: Scope): Promise<{ tone: Tone; text: string }> {
  const [sync] = await db.$queryRaw<{ key: string; error: string | null; dead: boolean }[]>(sql`
    SELECT object_key AS key, error, due_at IS NULL AS dead FROM hookledger.syncs
    WHERE object_key = ${anyOf(keys)} ORDER BY due_at IS NOT NULL, error IS NULL LIMIT 1`);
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
  if (!sync.error) return { tone: "plain", text: ` A newer read of ${id} is waiting.` };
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
  const [stripe, handlers, tables, waiting, checkedAt] = await Promise.all([
    stripeFact(db, subject, purchases, now),
    handlersFact(db, scope, purchases, now),
    tablesFact(context, actor, scope),
    unread(db, scope),
    lastChecked(db, ref),
  ]);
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
    checked(formatTime),
  ].join("\n");
  const tone = worst(
    stripe.tone,
    waiting.tone,
    ...[handlers, tables].map(({ tone }) => (tone === "good" ? "plain" : tone)),
  );
  return masked({ tone, answer, freshness: checked(formatRelative), checkedAt, ...facts, text });
}
