import { dig, idAt, type StripeObject } from "../../stripe/object.ts";
import { type Member, objectsOf, sumOf } from "./purchase.ts";

/** What became of one charge's money, in the currency's minor unit. */
export interface ChargeMoney {
  authorised: number;
  captured: number;
  refunded: number;
  /** Of all the refunds that failed, and of those among them that were not made again. */
  failed: number;
  owed: number;
  canceled: number;
}

/** It failed or was canceled, and the money came back. */
export function isUndone({ status }: StripeObject): boolean {
  return status === "failed" || status === "canceled";
}

/** Oldest first. Within a second, a failed refund stands before the one that may repeat it. */
export function refundsOf(members: readonly Member[], charge: StripeObject): StripeObject[] {
  return objectsOf(members, "refund")
    .filter((refund) => idAt(refund, "charge") === charge.id)
    .sort((a, b) => Number(a.created) - Number(b.created) || Number(isUndone(b)) - Number(isUndone(a)));
}

/** The part of a card hold that was let go when the rest was captured. */
export function releasedOf({ amount, amount_captured }: StripeObject): number {
  return Number(amount) - Number(amount_captured || amount);
}

/** What a charge counts as refunded beyond these refunds. */
export function unexplainedOf(charge: StripeObject, refunds: StripeObject[]): number {
  const standing = refunds.filter((refund) => !isUndone(refund));
  return Number(charge.amount_refunded ?? 0) - sumOf(standing, "amount");
}

/** A partial capture that made no Refund, which shows that any later Refund gives money back. */
export function isReleasedWithoutRefund(charge: StripeObject): boolean {
  const canCaptureMore = dig(charge, "payment_method_details.card.multicapture.status") === "available";
  return !canCaptureMore && Number(charge.amount_refunded) < releasedOf(charge);
}

/**
 * Before API version 2025-03-31, a partial capture makes a Refund of the rest and adds it to `amount_refunded`. Nothing
 * marks that Refund, except that it is the first, has no reason, and is for exactly the rest.
 */
function releaseAmong(refunds: StripeObject[], released: number): StripeObject | undefined {
  return refunds.find(
    ({ amount, created, reason }) => amount === released && created === refunds[0]?.created && !reason,
  );
}

/** A later refund of the same amount is taken for another try at one that failed. */
function owedAfter(refunds: StripeObject[]): number {
  const failed: StripeObject[] = [];
  for (const refund of refunds.filter(({ status }) => status !== "canceled")) {
    const repeated = failed.findIndex(({ amount }) => amount === refund.amount);
    if (repeated >= 0) failed.splice(repeated, 1);
    if (refund.status === "failed") failed.push(refund);
  }
  return sumOf(failed, "amount");
}

export function chargeMoney(charge: StripeObject, all: StripeObject[], releasedWithoutRefund: boolean): ChargeMoney {
  const [authorised, released] = [Number(charge.amount), releasedOf(charge)];
  const captured = authorised - released;
  const mayCountRelease = released > 0 && (!releasedWithoutRefund || Number(charge.amount_refunded) > captured);
  const release = mayCountRelease ? releaseAmong(all, released) : undefined;
  const countsRelease = release !== undefined || (mayCountRelease && unexplainedOf(charge, all) >= released);
  const refunds = all.filter((refund) => refund !== release);
  const totalIn = (wanted: string): number =>
    sumOf(
      refunds.filter(({ status }) => status === wanted),
      "amount",
    );
  const [failed, canceled] = [totalIn("failed"), totalIn("canceled")];

  // Either the charge or its refunds can be the older read, so the one that shows more counts.
  const onCharge = charge.refunded ? captured : Number(charge.amount_refunded ?? 0) - (countsRelease ? released : 0);
  const refunded = Math.min(captured, Math.max(onCharge, sumOf(refunds, "amount")) - failed - canceled);
  return { authorised, captured, refunded, failed, owed: owedAfter(refunds), canceled };
}
