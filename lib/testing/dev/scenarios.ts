import type Stripe from "stripe";
import { refuseInput } from "../../core/input.ts";
import { formatMoney } from "../../stripe/money/format.ts";
import type { Simulator } from "../simulator/index.ts";
import type { Details, ScenarioName } from "./request.ts";

/** Returns what happened, in a sentence. Where there is nothing to act on, it names the scenario that must come first. */
type Scenario = (sim: Simulator, details: Details) => string | { needs: ScenarioName };

const TRIAL_DAYS = 14;

/** A customer or a price that the team's own tables name is made under that name. */
function customerOf(sim: Simulator, { customer: id, email }: Details): Stripe.Customer {
  return sim.all("customer").find((one) => one.id === id) ?? sim.business.createCustomer({ id, email });
}

function priceOf(sim: Simulator, { price: name, amount }: Details, interval: "month" | null): Stripe.Price | undefined {
  if (!name) return undefined;
  const known = sim.all("price").find(({ id, lookup_key }) => name === id || name === lookup_key);
  const naming = name.startsWith("price_") ? { id: name } : { lookupKey: name };
  if (!known) return sim.business.createPrice({ ...naming, amount, interval });
  if (Boolean(known.recurring) !== Boolean(interval))
    refuseInput(
      `The price ${name} was first used ${known.recurring ? "for a subscription" : "for a one-time purchase"}. Name another.`,
    );
  if (amount !== undefined && amount !== known.unit_amount)
    refuseInput(`The price ${name} has the amount ${known.unit_amount}. Leave --amount out, or name another price.`);
  return known;
}

function checkout(mode: "payment" | "subscription", trialDays?: number): Scenario {
  return (sim, details) => {
    const { amount, quantity, reference: clientReferenceId, metadata } = details;
    const price = priceOf(sim, details, mode === "payment" ? null : "month");
    const customer = customerOf(sim, details);
    const order = { mode, customer, price, amount, quantity, clientReferenceId, metadata, trialDays };
    const { session, subscription } = sim.business.checkout(order);
    if (trialDays) return `${customer.id} began a trial of ${subscription?.id}.`;
    const paid = `${customer.id} paid ${formatMoney(session.amount_total ?? 0, session.currency ?? "usd")}`;
    return subscription ? `${paid} and began ${subscription.id}.` : `${paid} in ${session.id}.`;
  };
}

function newest<T extends { customer: unknown }>(
  all: T[],
  { customer }: Details,
  fits: (one: T) => boolean,
): T | undefined {
  return all.findLast((one) => fits(one) && (!customer || one.customer === customer));
}

function onSubscription(
  needs: ScenarioName,
  statuses: string[],
  act: (sim: Simulator, subscription: Stripe.Subscription, details: Details) => string,
): Scenario {
  return (sim, details) => {
    const subscription = newest(sim.all("subscription"), details, ({ status }) => statuses.includes(status));
    return subscription
      ? `${subscription.id} of ${subscription.customer} ${act(sim, subscription, details)}.`
      : { needs };
  };
}

function onPayment(act: (sim: Simulator, charge: Stripe.Charge, details: Details) => string): Scenario {
  return (sim, details) => {
    const charge = newest(sim.all("charge"), details, ({ paid, refunded, disputed }) => paid && !refunded && !disputed);
    return charge ? `${charge.id} of ${charge.customer} ${act(sim, charge, details)}.` : { needs: "purchase" };
  };
}

const BILLED = ["active", "past_due"];

export const SCENARIOS: Record<ScenarioName, Scenario> = {
  purchase: checkout("payment"),
  subscription: checkout("subscription"),
  trial: checkout("subscription", TRIAL_DAYS),

  renewal: onSubscription("subscription", BILLED, ({ business }, subscription) => {
    const { invoice } = business.renew(subscription);
    return `renewed for ${formatMoney(invoice.amount_paid, invoice.currency)}`;
  }),

  "failed-payment": onSubscription("subscription", BILLED, ({ business }, subscription) => {
    business.renew(subscription, { decline: "insufficient_funds" });
    return "could not be renewed, and is past due";
  }),

  seats: onSubscription("subscription", [...BILLED, "trialing"], ({ business }, subscription, { quantity }) => {
    const before = subscription.items.data[0]?.quantity ?? 1;
    const after = quantity ?? before + 1;
    if (after === before) refuseInput(`${subscription.id} has that many seats already.`);
    business.changeSeats(subscription, after);
    return `went from ${before} to ${after} seats`;
  }),

  "trial-end": onSubscription("trial", ["trialing"], ({ business }, subscription) => {
    business.endTrial(subscription);
    return "ended its trial, and was paid";
  }),

  cancellation: onSubscription("subscription", [...BILLED, "trialing"], ({ business }, subscription) => {
    business.cancel(subscription);
    return "was cancelled";
  }),

  refund: onPayment(({ business }, charge, { amount }) => {
    const refund = business.refund(charge, { amount });
    return `had ${formatMoney(refund.amount, refund.currency)} refunded`;
  }),

  dispute: onPayment(({ business }, charge) => {
    business.dispute(charge);
    return "was disputed";
  }),
};

/** The details that pass on to the scenario which must come first. An amount to refund is not the price. */
export function detailsBefore(name: ScenarioName, details: Details): Details {
  return {
    ...details,
    ...(name === "refund" && { amount: undefined }),
    ...(name === "seats" && { quantity: undefined }),
  };
}
