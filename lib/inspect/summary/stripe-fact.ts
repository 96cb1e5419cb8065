import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment, MirroredObject } from "../../core/db/generated/client.ts";
import { formatTime } from "../../core/text/times.ts";
import { capitalised, inWords } from "../../core/text/words.ts";
import { moneyAt } from "../../stripe/money/amounts.ts";
import { dateAt, dig, textAt } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Subject } from "../lists/subject.ts";
import { accessFact } from "./access-fact.ts";
import { causesOf } from "./cause.ts";
import { customerFact } from "./customer-fact.ts";
import { type Fact, fact, type Tone, worst } from "./fact.ts";
import { declineOf, invoiceFailure } from "./payment-words.ts";
import { purchaseFact } from "./purchase-fact.ts";

const BAD_NEWS = [
  "invoice.payment_failed",
  "invoice.payment_action_required",
  "payment_intent.payment_failed",
  "charge.failed",
  "charge.dispute.closed",
  "charge.dispute.created",
  "refund.failed",
  "payout.failed",
];

/** A deleted customer's page still says what became of their access. */
async function deletedFact(db: Queryable, object: MirroredObject, now: Date): Promise<Fact> {
  const clues = [
    { key: object.key, types: OBJECT_TYPES.get(object.type)?.events.filter((type) => type.endsWith(".deleted")) ?? [] },
  ];
  const [event] = await causesOf(db, clues);
  const when = event ? `on ${formatTime(event.created, now)}` : `by ${formatTime(object.changedAt, now)}`;
  const deleted = `This ${inWords(object.type)} was deleted in Stripe ${when}.`;
  const theirs = object.type === "customer" ? await customerFact(db, object, now) : undefined;
  const saysAccess = theirs && (await db.subscriptionStatus.count({ where: { customerId: object.id } })) > 0;
  const headline = [deleted, theirs && !saysAccess && "No access.", theirs?.headline].filter(Boolean).join(" ");
  const lines = [...(theirs?.lines ?? []), "The page shows its last known state."];
  return { ...fact(worst("warn", theirs?.tone ?? "plain"), headline, ...lines), clues };
}

async function ownFact(db: Queryable, { type, status, data }: MirroredObject, now: Date): Promise<Fact> {
  const money = moneyAt(data);
  const name = `This ${inWords(type)}${money ? ` of ${money}` : ""}`;
  const failure = type === "invoice" && (await invoiceFailure(db, data, now));
  if (failure) {
    const retry = dateAt(data, "next_payment_attempt");
    return fact(
      "bad",
      `${capitalised(failure)}.`,
      `${name} is ${status}.`,
      retry && `Stripe tries again on ${formatTime(retry, now)}.`,
    );
  }
  const decline = status === "succeeded" ? "" : declineOf(data);
  if (decline) return fact("bad", `${name} failed${decline}.`);
  if (!status) return fact("plain", `${name} ${dig(data, "active") === false ? "is archived" : "exists"} in Stripe.`);
  const tone: Tone = /^(paid|succeeded|complete|active|won)$/.test(status)
    ? "good"
    : /failed|lost|needs_response/.test(status)
      ? "bad"
      : "plain";
  const [reason, refunded] = [
    textAt(data, "reason"),
    Number(dig(data, "amount_refunded")) > 0 && moneyAt(data, ["amount_refunded"]),
  ];
  const verb = /^(succeeded|failed|requires_|needs_)/.test(status) ? "" : "is ";
  return fact(
    tone,
    `${name} ${verb}${inWords(status)}.`,
    reason && `The reason given is “${inWords(reason)}”.`,
    refunded && `${refunded} of it was refunded.`,
    dig(data, "disputed") === true && "It was disputed.",
  );
}

/** What Stripe says, from the mirror. `purchases` are those in the subject's scope, newest first. */
export async function stripeFact(
  db: Queryable,
  { ref, object }: Subject,
  purchases: Fulfillment[],
  now: Date,
): Promise<Fact> {
  if (!object) return fact("plain", `Events name this ${inWords(ref.type)}, but it has not been read from Stripe.`);
  if (object.deleted) return deletedFact(db, object, now);
  if (ref.type === "customer") return customerFact(db, object, now);
  const access =
    ref.type === "subscription" && (await db.subscriptionAccess.findFirst({ where: { subscriptionId: ref.id } }));
  if (access) return accessFact(db, access, now);
  const own = await ownFact(db, object, now);
  const purchase = purchases[0] && purchaseFact(purchases[0], now);
  if (!purchase || own.tone === "bad") {
    const clues = own.tone === "bad" ? [{ key: object.key, types: BAD_NEWS }] : [];
    return { ...fact(own.tone, own.headline, ...own.lines, purchase?.headline), clues };
  }
  const isPurchase = ref.type === "invoice" || ref.type === "checkout.session";
  const said =
    isPurchase || purchase.tone !== "good"
      ? fact(purchase.tone, purchase.headline, own.headline, ...own.lines)
      : fact(own.tone, own.headline, ...own.lines, purchase.headline);
  return { ...said, clues: purchase.clues };
}
