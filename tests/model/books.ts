import fc from "fast-check";
import type { Simulator } from "../../lib/testing/simulator/index.ts";

/** What the business itself knows of one purchase. Nothing here comes from the product. */
export interface Sale {
  /** The Checkout session's, or else the invoice's. */
  id: string;
  payment: "pending" | "failed" | "paid";
  charge?: string;
  refunded?: boolean;
  dispute?: { id: string; status: "open" | "won" | "lost" };
  /** It was taken back in the instant in which it was paid, so no read of Stripe can have shown it good. */
  neverGood?: boolean;
}

const WEIGHTS = {
  checkout: 5,
  settle: 3,
  subscribe: 3,
  renew: 3,
  pay: 2,
  status: 6,
  invoice: 1,
  refund: 3,
  dispute: 2,
  closeDispute: 2,
  customer: 2,
  reissue: 2,
};

export interface Act {
  act: keyof typeof WEIGHTS;
  /** Which object, counted back from the newest. */
  pick: number;
  variant: number;
}

export const anAct: fc.Arbitrary<Act> = fc.noBias(
  fc.record({
    act: fc.oneof(
      ...Object.entries(WEIGHTS).map(([act, weight]) => ({ arbitrary: fc.constant(act as Act["act"]), weight })),
    ),
    // Mostly a recent object, so that its changes race with the work on its earlier ones.
    pick: fc.oneof({ arbitrary: fc.nat(3), weight: 3 }, { arbitrary: fc.nat(5000), weight: 1 }),
    variant: fc.nat(839),
  }),
);

/** The states that a sale's fulfilment may end in. Whether it shipped before it was taken back is a fair race. */
export function allowedStates({ payment, refunded, dispute, neverGood }: Sale): string[] {
  if (payment !== "paid") return [payment === "pending" ? "awaiting_payment" : "withheld"];
  if (!refunded && (!dispute || dispute.status === "won")) return ["fulfilled"];
  return neverGood ? ["withheld"] : ["withheld", "reversed"];
}

export function hasAccess(status: string, hasGrace: boolean) {
  return status === "active" || status === "trialing" || (status === "past_due" && hasGrace);
}

const CHECKOUTS = [
  {},
  { invoiceCreation: true },
  { delayed: true },
  { delayed: true, invoiceCreation: true },
  { amount: 0 },
  { mode: "subscription" },
  { mode: "subscription", delayed: true },
  { mode: "setup" },
] as const;
const STATUSES = ["active", "past_due", "unpaid", "paused", "active", "past_due", "canceled"] as const;

export type Books = ReturnType<typeof openBooks>;

/** Plays acts at the simulator, and keeps its own account of what was sold. */
export function openBooks(sim: Simulator) {
  const { business } = sim;
  const sales: Sale[] = [];
  const subscriptions: string[] = [];
  const openInvoices: string[] = [];
  const customers: string[] = [];
  const from = <T>(items: readonly T[], pick: number) => items.at(-1 - (pick % items.length));
  const saleWhere = (pick: number, fits: (sale: Sale) => unknown) => from(sales.filter(fits), pick);
  const running = (pick: number) => {
    const id = from(subscriptions, pick);
    return id && sim.get(id)?.status !== "canceled" ? id : undefined;
  };

  function refund(sale: Sale) {
    business.refund(sale.charge as string);
    sale.refunded = true;
  }

  function dispute(sale: Sale) {
    sale.dispute = { id: business.dispute(sale.charge as string).id, status: "open" };
  }

  function paid(sale: Sale, charge: { id: string } | null, variant: number) {
    Object.assign(sale, { payment: "paid", charge: charge?.id });
    if (!charge || variant % 7 !== 0) return;
    (variant % 3 === 0 ? dispute : refund)(sale);
    sale.neverGood = true;
  }

  function billed({ invoice, charge }: ReturnType<typeof business.payInvoice>, variant: number) {
    if (invoice.status !== "paid") return void openInvoices.push(invoice.id);
    const sale: Sale = { id: invoice.id, payment: "pending" };
    sales.push(sale);
    paid(sale, charge, variant);
  }

  const acts: Record<Act["act"], (pick: number, variant: number) => unknown> = {
    checkout(_, variant) {
      const options = CHECKOUTS[variant % CHECKOUTS.length];
      const { session, subscription, charge } = business.checkout(options);
      if (subscription) subscriptions.push(subscription.id);
      if (session.mode === "setup") return;
      const sale: Sale = { id: session.id, payment: "pending" };
      sales.push(sale);
      if (!("delayed" in options)) paid(sale, charge, variant);
    },
    settle(pick, variant) {
      const sale = saleWhere(pick, ({ payment }) => payment === "pending");
      if (!sale) return;
      const succeeds = variant % 4 > 0;
      const { charge } = business.settleDelayedPayment(sale.id, succeeds);
      if (succeeds) paid(sale, charge, variant);
      else sale.payment = "failed";
    },
    subscribe(_, variant) {
      const made = business.subscribe([{}, {}, { trialDays: 7 }, { decline: "card_declined" }][variant % 4]);
      subscriptions.push(made.subscription.id);
      billed(made, variant);
    },
    renew(pick, variant) {
      const id = running(pick);
      if (id) billed(business.renew(id, variant % 4 === 0 ? { decline: "insufficient_funds" } : {}), variant);
    },
    pay(_, variant) {
      const id = openInvoices.pop();
      if (id && variant % 5 === 0) business.voidInvoice(id);
      else if (id) billed(variant % 5 === 1 ? business.failPayment(id) : business.payInvoice(id), variant);
    },
    status(pick, variant) {
      const id = running(pick);
      if (!id) return;
      business.setSubscriptionStatus(id, STATUSES[variant % STATUSES.length]);
      // A count makes each state unlike every earlier one, so that going back shows.
      business.update(id, { metadata: { change: String(sim.events.length) } });
    },
    invoice(_, variant) {
      const invoice = business.createInvoice({ draft: variant % 3 === 0 });
      if (invoice.status === "draft") business.deleteDraftInvoice(invoice);
      else openInvoices.push(invoice.id);
    },
    refund(pick, variant) {
      const sale = saleWhere(pick, (one) => one.charge && !one.refunded && (one.dispute?.status ?? "won") === "won");
      if (sale && variant % 3 === 0) business.refund(sale.charge as string, { amount: 1 });
      else if (sale) refund(sale);
    },
    dispute(pick) {
      const sale = saleWhere(pick, (one) => one.charge && !one.refunded && !one.dispute);
      if (sale) dispute(sale);
    },
    closeDispute(pick, variant) {
      const sale = saleWhere(pick, (one) => one.dispute?.status === "open");
      if (!sale?.dispute) return;
      sale.dispute.status = variant % 2 === 0 ? "won" : "lost";
      business.closeDispute(sale.dispute.id, sale.dispute.status);
      if (sale.dispute.status === "won") sale.neverGood = false;
    },
    customer(pick, variant) {
      const id = from(customers, pick);
      if (!id || !sim.get(id) || variant % 4 === 0) customers.push(business.createCustomer().id);
      else if (variant % 7 === 0) business.deleteCustomer(id);
      else business.updateCustomer(id, { metadata: { change: String(sim.events.length) } });
    },
    reissue(pick) {
      const payments = sim.events.slice(-500).filter(({ type }) => type === "invoice.paid");
      const event = from(payments, pick);
      if (event) sim.reissue(event);
    },
  };

  return { sales, play: ({ act, pick, variant }: Act) => void acts[act](pick, variant) };
}
