import type { Simulator } from "../../lib/testing/simulator/index.ts";

/** What the business itself knows of one purchase. Nothing here comes from the product. */
export interface Sale {
  /** The Checkout session's, or else the invoice's. */
  id: string;
  payment: "pending" | "held" | "failed" | "paid" | "reopened";
  paid: number;
  refunded: number;
  /** Of refunds that failed. */
  owed: number;
  /** Its only charge. */
  charge?: string;
  intent?: string;
  /** An invoice that can take a credit note for all that was paid. */
  invoice?: string;
  lastRefund?: { id: string; amount: number };
  dispute?: { id: string; status: "open" | "won" | "lost" };
  /** It was taken back in the instant in which it was paid, so no read of Stripe can have shown it good. */
  neverGood?: boolean;
  wasTakenBack?: boolean;
  /** It was paid before the installation. */
  isHistory?: boolean;
}

export function isGood({ payment, paid, refunded, owed, dispute }: Sale) {
  return payment === "paid" && (paid === 0 || refunded + owed < paid) && (dispute?.status ?? "won") === "won";
}

/** The states that a sale's fulfilment may end in. Whether it shipped before it was taken back is a fair race. */
export function allowedStates(sale: Sale): string[] {
  if (sale.isHistory) return ["missing", "fulfilled"];
  if (sale.payment === "reopened") return ["missing", "withheld", "reversed"];
  if (sale.payment !== "paid") return [sale.payment === "failed" ? "withheld" : "awaiting_payment"];
  if (isGood(sale)) return ["fulfilled"];
  return sale.neverGood ? ["withheld"] : ["withheld", "reversed"];
}

export function pickFrom<T>(items: readonly T[], pick: number) {
  return items.at(-1 - (pick % items.length));
}

const CHECKOUTS = [
  {},
  { invoiceCreation: true, percentOff: 10, taxPercent: 20 },
  { delayed: true },
  { delayed: true, invoiceCreation: true },
  { amount: 0 },
  { amount: 0, invoiceCreation: true },
  { manualCapture: true },
  { manualCapture: true },
  { mode: "subscription" },
  { mode: "subscription", delayed: true },
  { mode: "setup" },
] as const;

export type Till = ReturnType<typeof openSales>;

/** The acts that take money and give it back. `touched` hears of each subscription that they make or pay for. */
export function openSales(sim: Simulator, touched: (subscription: string) => void) {
  const { business } = sim;
  const sales: Sale[] = [];
  const openInvoices: string[] = [];
  const lagging: string[] = [];
  const saleWhere = (pick: number, fits: (sale: Sale) => unknown) => pickFrom(sales.filter(fits), pick);
  const isUntouched = (sale: Sale) => isGood(sale) && sale.refunded + sale.owed === 0 && !sale.dispute;

  function open(id: string, fields: Partial<Sale> = {}) {
    const sale: Sale = { id, payment: "pending", paid: 0, refunded: 0, owed: 0, ...fields };
    sales.push(sale);
    return sale;
  }

  function refund(sale: Sale, amount = sale.paid - sale.refunded) {
    sale.lastRefund = { id: business.refund(sale.charge as string, { amount }).id, amount };
    Object.assign(sale, { refunded: sale.refunded + amount, owed: 0 });
    sale.wasTakenBack ||= !isGood(sale);
  }

  function dispute(sale: Sale) {
    sale.dispute = { id: business.dispute(sale.charge as string).id, status: "open" };
    sale.wasTakenBack = true;
  }

  function paid(sale: Sale, charge: { id: string; amount_captured: number } | null, variant: number) {
    Object.assign(sale, { payment: "paid", charge: charge?.id, paid: charge?.amount_captured ?? 0 });
    if (!charge || sale.wasTakenBack || variant % 7 !== 0) return;
    (variant % 3 === 0 ? dispute : refund)(sale);
    sale.neverGood = true;
  }

  function billed({ invoice, charge = null }, variant: number) {
    const subscription = invoice.parent?.subscription_details?.subscription;
    if (subscription) touched(subscription);
    if (invoice.status === "open") openInvoices.push(invoice.id);
    if (invoice.status !== "paid" || invoice.lines.data.length === 0) return undefined;
    const sale = sales.findLast(({ id }) => id === invoice.id) ?? open(invoice.id);
    paid(sale, charge, variant);
    sale.invoice = sale.paid > 0 && sale.paid === invoice.total ? invoice.id : undefined;
    return sale;
  }

  function checkout(options, variant: number) {
    const { session, subscription, paymentIntent, charge } = business.checkout(options);
    if (subscription) touched(subscription.id);
    if (session.mode === "setup") return session;
    const sale = open(session.id, { intent: paymentIntent?.id });
    if (options.manualCapture) sale.payment = "held";
    else if (!options.delayed) paid(sale, charge, variant);
    return session;
  }

  function endHold(sale: Sale, variant: number) {
    if (variant % 5 === 0) return Object.assign(sale, { payment: business.releaseHold(sale.intent) && "failed" });
    const options = { amount: [2000, 500, 1500][variant % 3], refundsRest: variant % 2 === 0 };
    return paid(sale, business.capture(sale.intent, options).charge, variant);
  }

  const acts = {
    checkout: (_: number, variant: number) => checkout(CHECKOUTS[variant % CHECKOUTS.length], variant),
    joinLate: () => lagging.push(checkout({ mode: "subscription", lags: "unjoined" }, 1).id),
    settle(pick: number, variant: number) {
      const sale = saleWhere(pick, ({ payment }) => payment === "pending" || payment === "held");
      if (sale?.payment !== "pending") return sale && endHold(sale, variant);
      const { charge } = business.settleDelayedPayment(sale.id, variant % 4 > 0);
      return charge?.paid ? paid(sale, charge, variant) : Object.assign(sale, { payment: "failed" });
    },
    invoice(_: number, variant: number) {
      const invoice = business.createInvoice({ draft: variant % 5 === 0 });
      if (invoice.status === "draft") return business.deleteDraftInvoice(invoice);
      if (variant % 5 !== 1) return billed({ invoice }, variant);
      business.createCreditNote(invoice, { amount: invoice.total });
      return open(invoice.id, { payment: "failed" });
    },
    pay(_: number, variant: number) {
      const id = openInvoices.pop();
      if (!id) return;
      if (variant % 8 === 0) business.voidInvoice(id);
      else if (variant % 8 !== 1)
        billed(variant % 8 === 2 ? business.failPayment(id) : business.payInvoice(id), variant);
      else
        Object.assign(billed({ invoice: business.payOutsideStripe(id) }, variant) ?? {}, {
          paid: sim.get(id).amount_due,
        });
    },
    payInParts() {
      const { invoice, charge } = business.payInvoice(business.payInPart(business.createInvoice(), 800).invoice);
      open(invoice.id, { payment: "paid", paid: 800 + charge.amount, invoice: invoice.id });
    },
    reopen(pick: number) {
      const sale = saleWhere(pick, (one) => one.invoice && one.charge && isUntouched(one) && !one.lastRefund);
      if (!sale) return;
      openInvoices.push(business.reopenInvoice(sale.id).id);
      Object.assign(sale, { payment: "reopened", paid: 0, charge: undefined, wasTakenBack: true });
    },
    refund(pick: number, variant: number) {
      const sale = saleWhere(pick, (one) => one.owed > 0 || ((one.charge || one.invoice) && isGood(one)));
      if (!sale) return;
      const left = sale.paid - sale.refunded;
      const amount = sale.owed || (variant % 3 === 0 ? Math.min(300, left) : left);
      if (sale.owed || (sale.charge && !(sale.invoice && variant % 2 === 0))) return refund(sale, amount);
      business.createCreditNote(sale.invoice, { amount });
      Object.assign(sale, { refunded: sale.refunded + amount, lastRefund: undefined });
      sale.wasTakenBack ||= !isGood(sale);
    },
    undoRefund(pick: number, variant: number) {
      const sale = saleWhere(pick, (one) => one.lastRefund && !one.dispute);
      if (!sale?.lastRefund) return;
      const { id, amount } = sale.lastRefund;
      const fails = variant % 2 === 0;
      (fails ? business.failRefund : business.cancelRefund)(id);
      Object.assign(sale, { refunded: sale.refunded - amount, owed: fails ? amount : 0, lastRefund: undefined });
      sale.neverGood &&= fails;
    },
    dispute(pick: number) {
      const sale = saleWhere(pick, (one) => one.charge && isGood(one) && !one.owed && !one.dispute);
      if (sale) dispute(sale);
    },
    closeDispute(pick: number, variant: number) {
      const sale = saleWhere(pick, (one) => one.dispute?.status === "open");
      if (!sale?.dispute) return;
      sale.dispute.status = variant % 2 === 0 ? "won" : "lost";
      business.closeDispute(sale.dispute.id, sale.dispute.status);
      sale.neverGood &&= sale.dispute.status === "lost";
    },
    reissue(pick: number) {
      const payments = sim.events.slice(-500).filter(({ type }) => type === "invoice.paid");
      const event = pickFrom(payments, pick);
      if (event) sim.reissue(event);
    },
  };

  return {
    sales,
    acts,
    open,
    billed,
    /** Stripe joins a session to its invoice a moment after completing it. */
    finishSessions() {
      for (const id of lagging.splice(0)) business.finishSession(id);
    },
  };
}
