import type Stripe from "stripe";
import type { Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { DAY } from "../state/clock.ts";
import { customerOrNew } from "./customers.ts";
import { Refusal } from "./refusal.ts";
import { cancel, itemsAt, renew, subscribe, UPDATED } from "./subscriptions.ts";

export interface ScheduleOptions {
  /** A new customer by default. */
  customer?: Ref;
  /** One phase of 30 days for each. */
  prices: Ref[];
  /** Unix seconds. Default: now. */
  startsAt?: number;
  endBehavior?: "release" | "cancel";
}

const PHASE = 30 * DAY;

/** A schedule that has not started, and so has no subscription. `advanceSchedule` starts it. */
export function createSchedule(account: Account, options: ScheduleOptions): Stripe.SubscriptionSchedule {
  const { startsAt = account.now(), endBehavior = "release" } = options;
  const phases = options.prices.map((price, index) => ({
    start_date: startsAt + index * PHASE,
    end_date: startsAt + (index + 1) * PHASE,
    items: [{ price: account.get("price", price).id, quantity: 1 }],
  }));
  const fields = { customer: customerOrNew(account, options.customer).id, end_behavior: endBehavior, phases };
  return account.create("subscription_schedule", fields, "subscription_schedule.created");
}

function finish(
  account: Account,
  schedule: Stripe.SubscriptionSchedule,
  subscription: Stripe.Subscription,
): Stripe.SubscriptionSchedule {
  if (schedule.end_behavior === "cancel") {
    cancel(account, subscription);
    const completed = { status: "completed", completed_at: account.now(), current_phase: null };
    return account.change(schedule, completed, "subscription_schedule.completed");
  }
  account.change(subscription, { schedule: null }, UPDATED);
  const released = { status: "released", released_at: account.now(), released_subscription: subscription.id };
  return account.change(
    schedule,
    { ...released, subscription: null, current_phase: null },
    "subscription_schedule.released",
  );
}

/** Enters the next phase, which starts or renews the subscription at that phase's price. After the last, it ends. */
export function advanceSchedule(account: Account, ref: Ref): Stripe.SubscriptionSchedule {
  const schedule = account.get("subscription_schedule", ref);
  if (schedule.status !== "not_started" && schedule.status !== "active")
    throw new Refusal(`Schedule ${schedule.id} has ended.`);
  const index = schedule.phases.findIndex(({ start_date }) => start_date === schedule.current_phase?.start_date) + 1;
  const phase = schedule.phases[index];
  const running = schedule.subscription && account.get("subscription", schedule.subscription);
  if (!phase?.items[0]) {
    if (!running) throw new Refusal(`Schedule ${schedule.id} has no phase.`);
    return finish(account, schedule, running);
  }
  const price = account.get("price", phase.items[0].price);
  const { subscription } = running
    ? renew(account, account.change(running, { items: itemsAt(account, running, price) }))
    : subscribe(account, { customer: schedule.customer, price });
  const endsHere = schedule.end_behavior === "cancel" && index === schedule.phases.length - 1;
  account.change(subscription, { schedule: schedule.id, cancel_at: endsHere ? phase.end_date : null }, UPDATED);
  const current_phase = { start_date: phase.start_date, end_date: phase.end_date };
  return account.change(
    schedule,
    { status: "active", subscription: subscription.id, current_phase },
    "subscription_schedule.updated",
  );
}
