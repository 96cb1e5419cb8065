import type { Simulator } from "../../lib/testing/simulator/index.ts";
import { pickFrom, type Till } from "./sales.ts";

const DAY = 86_400;
const STATUSES = ["active", "past_due", "unpaid", "paused", "active", "past_due", "canceled"] as const;
const STARTS = [
  {},
  {},
  { trialDays: 7 },
  { decline: "card_declined" },
  { needsConfirmation: true },
  { daysUntilDue: 30 },
  { bankDebit: true },
];
const RENEWALS = [{}, {}, {}, { decline: "insufficient_funds" }, { needsConfirmation: true }];
const PRORATIONS = [{}, { unused: 500, remaining: 1500 }, { unused: 900, remaining: 200 }];

/** The acts that start and end access, and the business's own account of who has it. */
export function openSubscribers(sim: Simulator, { billed, open }: Till, hasGrace: boolean) {
  const { business } = sim;
  const subscriptions: string[] = [];
  const customers: string[] = [];
  const byCustomer = new Map<string, Set<string>>();
  const entitlements = new Map<string, string[]>();
  /** Overdue for longer than any grace period. */
  const lapsed = new Set<string>();
  /** They had access when they were made, and ever since. */
  const unbroken = new Set<string>();
  const touched = new Set<string>();
  const stamp = () => ({ metadata: { change: String(sim.events.length) } });

  function givesAccess(id: string) {
    const { status } = sim.get(id);
    return status === "active" || status === "trialing" || (status === "past_due" && hasGrace && !lapsed.has(id));
  }
  const subscriptionsOf = (customer: string) => [...(byCustomer.get(customer) ?? [])];
  const hasAccess = (customer: string) => subscriptionsOf(customer).some(givesAccess);

  function note(id: string) {
    const { customer } = sim.get(id);
    const theirs = byCustomer.get(customer) ?? new Set();
    if (!byCustomer.has(customer) && !customers.includes(customer)) unbroken.add(customer);
    if (!theirs.has(id) && !lapsed.has(id)) subscriptions.push(id);
    byCustomer.set(customer, theirs.add(id));
    touched.add(customer);
  }

  function running(pick: number) {
    const id = pickFrom(subscriptions, pick);
    return id && sim.get(id).status !== "canceled" ? id : undefined;
  }

  /** A customer who has a subscription, of any status. */
  function subscriber(pick: number) {
    const id = pickFrom(subscriptions, pick);
    return id && sim.get(sim.get(id).customer)?.id;
  }

  const acts = {
    subscribe(pick: number, variant: number) {
      const customer = variant % 2 === 0 ? subscriber(pick) : undefined;
      billed(business.subscribe({ customer, ...STARTS[variant % STARTS.length] }), variant >> 3);
    },
    switchPlan(pick: number, variant: number) {
      const customer = subscriber(pick);
      if (!customer) return;
      const old = subscriptionsOf(customer).filter((id) => sim.get(id).status !== "canceled");
      billed(business.subscribe({ customer }), variant);
      for (const id of old) business.cancel(id);
    },
    /** A subscription from before the installation, 25 days overdue, is first seen through an edit. */
    lapse(_: number, variant: number) {
      const ago = (days: number, action) => sim.quietly(() => sim.clock.at(sim.clock.now() - days * DAY, action));
      const { subscription, invoice } = ago(55, () => business.subscribe());
      ago(25, () => business.renew(subscription, { decline: "card_declined" }));
      open(invoice.id, { payment: "paid", paid: invoice.total, isHistory: true });
      lapsed.add(subscription.id);
      customers.push(subscription.customer);
      note(subscription.id);
      business.update(subscription, stamp());
      if (variant % 2 === 0) billed(business.subscribe({ customer: subscription.customer }), 1);
    },
    schedule(_: number, variant: number) {
      const schedule = business.createSchedule({ prices: [business.createPrice(), business.createPrice()] });
      for (let phase = 0; phase <= variant % 2; phase++) {
        const { latest_invoice } = sim.get(business.advanceSchedule(schedule).subscription);
        const { id, total } = sim.get(latest_invoice);
        open(id, { payment: "paid", paid: total });
      }
      note(sim.get(schedule.id).subscription);
    },
    renew(pick: number, variant: number) {
      const id = running(pick);
      if (id) billed(business.renew(id, RENEWALS[variant % RENEWALS.length]), variant);
    },
    prorate(pick: number, variant: number) {
      const id = running(pick);
      if (id) billed(business.payInvoice(business.prorate(id, PRORATIONS[variant % PRORATIONS.length])), variant);
    },
    status(pick: number, variant: number) {
      const id = running(pick);
      if (!id) return;
      if (variant % 5 > 0) business.setSubscriptionStatus(id, STATUSES[variant % STATUSES.length]);
      else (sim.get(id).pause_collection ? business.resumeCollection : business.pauseCollection)(id);
      // A count makes each state unlike every earlier one, so that going back shows.
      business.update(id, stamp());
      note(id);
    },
    entitle(pick: number, variant: number) {
      const customer = subscriber(pick);
      const keys = ["api", "sso"].slice(variant % 3);
      if (customer && business.setEntitlements(customer, keys)) entitlements.set(customer, keys);
    },
    customer(pick: number, variant: number) {
      const id = pickFrom(customers, pick);
      if (!id || !sim.get(id) || variant % 4 === 0)
        customers.push(business.createCustomer({ asAccount: variant % 3 === 0 }).id);
      else if (variant % 7 === 0 && !subscriptionsOf(id).some((one) => !lapsed.has(one))) business.deleteCustomer(id);
      else business.updateCustomer(id, stamp());
    },
  };

  return {
    acts,
    note,
    unbroken,
    givesAccess,
    all: () => [...byCustomer.keys()],
    stateOf: (customer: string) => ({
      hasAccess: hasAccess(customer),
      subscriptions: subscriptionsOf(customer).sort(),
      entitlements: entitlements.get(customer) ?? [],
    }),
    /** Call after each act. No read of Stripe can fall within one. */
    review() {
      for (const customer of touched) if (!hasAccess(customer)) unbroken.delete(customer);
      touched.clear();
    },
  };
}
