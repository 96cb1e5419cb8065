import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment, MirroredObject } from "../../core/db/generated/client.ts";
import { formatTime } from "../../core/text/times.ts";
import { capitalised, inWords, withStop } from "../../core/text/words.ts";
import { moneyAt } from "../../stripe/money/amounts.ts";
import { formatMoney } from "../../stripe/money/format.ts";
import { dateAt, dig, textAt } from "../../stripe/object.ts";
import type { Subject } from "../lists/subject.ts";
import { accessFact } from "./access-fact.ts";
import { type Fact, fact, type Tone } from "./fact.ts";
import { declineOf, invoiceFailure } from "./payment-words.ts";

const OTHER_SUBSCRIPTIONS = 2;

function purchaseFact(purchase: Fulfillment, now: Date): Fact {
  const { id, state, reason, amount, amountPaid, amountFromBalance, amountRefunded, amountOwed, paidAt } = purchase;
  const money = (minorUnits: bigint): string => formatMoney(minorUnits, purchase.currency);
  if (state === "awaiting_payment")
    return fact("warn", `Waiting for a payment of ${money(amount)} (${id}). ${withStop(reason)}`);
  if (state !== "fulfilled")
    return fact("bad", `The purchase of ${money(amountPaid || amount)} (${id}) was ${state}. ${withStop(reason)}`);
  const unpaid =
    amountFromBalance > 0n ? `Paid ${money(amountFromBalance)} from the customer's balance` : "Ordered at no charge";
  const sentences = [
    `${amountPaid > 0n ? `Paid ${money(amountPaid)}` : unpaid}${paidAt ? ` on ${formatTime(paidAt, now)}` : ""} (${id}).`,
    amountRefunded > 0n && `${money(amountRefunded)} of it was refunded.`,
    amountOwed > 0n && `A refund of ${money(amountOwed)} failed, and the money is owed to the customer.`,
  ];
  return fact(amountOwed > 0n ? "bad" : "good", sentences.filter(Boolean).join(" "));
}

async function customerFact(db: Queryable, { id }: MirroredObject, purchases: Fulfillment[], now: Date): Promise<Fact> {
  const answer = await db.customerAccess.findUnique({ where: { customerId: id } });
  if (!answer)
    return fact("plain", "Access is not known yet: a backfill has not finished reading their subscriptions.");
  const deciding = answer.subscriptionId ?? "";
  const [first, rest, entitlements, schedule] = await Promise.all([
    db.subscriptionAccess.findMany({ where: { subscriptionId: deciding } }),
    db.subscriptionAccess.findMany({
      where: { customerId: id, subscriptionId: { not: deciding } },
      orderBy: [{ hasAccess: "desc" }, { since: "desc" }],
      take: OTHER_SUBSCRIPTIONS,
    }),
    db.entitlement.findMany({ where: { customerId: id }, orderBy: { lookupKey: "asc" }, take: 20 }),
    db.mirroredObject.findFirst({ where: { customerId: id, type: "subscription_schedule", status: "not_started" } }),
  ]);
  const [main, ...others] = await Promise.all([...first, ...rest].map((access) => accessFact(db, access, now)));
  const startsAt = dateAt(schedule?.data, "phases.0.start_date");
  const scheduled = startsAt && `Schedule ${schedule?.id} starts a subscription on ${formatTime(startsAt, now)}.`;
  const [latest] = purchases.map((purchase) => purchaseFact(purchase, now));
  const entitled =
    entitlements.length > 0 && `Entitled to ${entitlements.map(({ lookupKey }) => lookupKey).join(", ")}.`;
  if (!main)
    return fact(
      latest?.tone ?? "plain",
      latest?.headline ?? "No subscription and no purchase.",
      latest && "Has no subscription.",
      scheduled,
      entitled,
    );
  return fact(
    main.tone,
    main.headline,
    ...main.lines,
    scheduled,
    entitled,
    ...others.map(({ headline }) => `Another subscription: ${headline}`),
    latest && `Latest purchase: ${latest.headline}`,
  );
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
  if (object.deleted) {
    return fact(
      "warn",
      `This ${inWords(ref.type)} was deleted in Stripe.`,
      "The page shows the last that was known of it.",
    );
  }
  if (ref.type === "customer") return customerFact(db, object, purchases, now);
  const access =
    ref.type === "subscription" && (await db.subscriptionAccess.findFirst({ where: { subscriptionId: ref.id } }));
  if (access) return accessFact(db, access, now);
  const own = await ownFact(db, object, now);
  const purchase = purchases[0] && purchaseFact(purchases[0], now);
  if (!purchase || own.tone === "bad") return fact(own.tone, own.headline, ...own.lines, purchase?.headline);
  const isPurchase = ref.type === "invoice" || ref.type === "checkout.session";
  return isPurchase
    ? fact(purchase.tone, purchase.headline, own.headline, ...own.lines)
    : fact(purchase.tone === "good" ? own.tone : "warn", own.headline, ...own.lines, purchase.headline);
}
