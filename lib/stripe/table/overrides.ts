// What the SDK's declarations do not tell, or tell wrongly. Each field here replaces the generated one.

import { customerOfEntitlements, ENTITLEMENTS } from "../object-ref.ts";
import { periodOf } from "../period.ts";
import type { ObjectType } from "./object-type.ts";

type Overrides = Record<string, Partial<ObjectType>>;

export const TEST_CLOCKS = "objects of test clocks";
const PAYMENT = { charge: "charge", payment_intent: "payment_intent" };
const ACTIVE_AND_NOT = [{ active: "true" }, { active: "false" }];

/** The types of payments and billing, which every scan covers, in this order. */
export const COMMON_TYPES = {
  customer: { prefixes: ["cus"], list: { hides: TEST_CLOCKS }, search: ["email"] },
  product: { prefixes: ["prod"], list: { passes: ACTIVE_AND_NOT } },
  price: {
    prefixes: ["price"],
    list: { passes: ACTIVE_AND_NOT, hides: "inline prices" },
    parents: { product: "product" },
  },
  plan: { prefixes: ["plan"], parents: { product: "product" } },
  coupon: {},
  promotion_code: { prefixes: ["promo"], search: ["code"] },
  subscription: {
    prefixes: ["sub"],
    list: { passes: [{ status: "all" }], hides: TEST_CLOCKS },
    listedBy: { filter: "current_period_start", timeOf: (subscription) => periodOf(subscription).start },
    nested: { items: (id) => ["/v1/subscription_items", { subscription: id }] },
    // Its `deleted` event means that it was canceled.
    deletable: undefined,
    terminal: ["canceled", "incomplete_expired"],
  },
  subscription_schedule: {
    prefixes: ["sub_sched"],
    list: { hides: TEST_CLOCKS },
    parents: { subscription: "subscription" },
    terminal: ["completed", "released", "canceled"],
  },
  // Sessions stand before invoices so that a backfill names a purchase after its session, as live events do.
  "checkout.session": {
    prefixes: ["cs"],
    expand: ["line_items"],
    nested: { line_items: (id) => [`/v1/checkout/sessions/${id}/line_items`] },
    parents: { subscription: "subscription" },
    terminal: ["complete", "expired"],
    volatile: ["url"],
    search: ["client_reference_id", "customer_email", "customer_details.email"],
  },
  invoice: {
    prefixes: ["in"],
    list: { hides: TEST_CLOCKS },
    expand: ["payments"],
    nested: {
      lines: (id) => [`/v1/invoices/${id}/lines`],
      payments: (id) => ["/v1/invoice_payments", { invoice: id }],
    },
    deletable: "as_draft",
    parents: { subscription: "parent.subscription_details.subscription" },
    terminal: ["paid", "void"],
    volatile: ["hosted_invoice_url", "invoice_pdf"],
    search: ["number", "receipt_number"],
  },
  invoice_payment: { prefixes: ["inpay"], parents: { invoice: "invoice" } },
  invoiceitem: { prefixes: ["ii"], parents: { invoice: "invoice" } },
  credit_note: {
    prefixes: ["cn"],
    nested: { lines: (id) => [`/v1/credit_notes/${id}/lines`] },
    parents: { invoice: "invoice" },
    terminal: ["void"],
    volatile: ["pdf"],
    search: ["number"],
  },
  quote: {
    prefixes: ["qt"],
    list: { undated: true, hides: TEST_CLOCKS },
    expand: ["line_items"],
    nested: { line_items: (id) => [`/v1/quotes/${id}/line_items`] },
    terminal: ["accepted", "canceled"],
    search: ["number"],
  },
  payment_intent: { prefixes: ["pi"], terminal: ["succeeded", "canceled"], search: ["receipt_email"] },
  charge: {
    prefixes: ["ch", "py"],
    nested: { refunds: (id) => ["/v1/refunds", { charge: id }] },
    parents: { payment_intent: "payment_intent" },
    terminal: ["failed"],
    volatile: ["receipt_url"],
    search: ["receipt_number", "receipt_email", "billing_details.email"],
  },
  refund: { prefixes: ["re", "pyr"], parents: PAYMENT, terminal: ["failed", "canceled"], search: ["receipt_number"] },
  dispute: { prefixes: ["dp", "du"], parents: PAYMENT },
  "radar.early_fraud_warning": { prefixes: ["issfr"], parents: PAYMENT },
  review: { prefixes: ["prv"], list: { hides: "closed reviews" }, parents: PAYMENT },
  payment_method: {
    prefixes: ["pm", "card"],
    list: { undated: true, hides: "detached payment methods" },
    search: ["billing_details.email"],
  },
  setup_intent: { prefixes: ["seti"], terminal: ["succeeded", "canceled"] },
  mandate: { prefixes: ["mandate"], parents: { payment_method: "payment_method" } },
  // Its list holds the account's own tax ids, and no customer's.
  tax_id: { prefixes: ["txi"], list: undefined },
  payout: { prefixes: ["po"], terminal: ["failed", "canceled"] },
  transfer: {
    prefixes: ["tr"],
    parents: { origin: "source_transaction" },
    nested: { reversals: (id) => [`/v1/transfers/${id}/reversals`] },
  },
  application_fee: {
    prefixes: ["fee"],
    // Its charge is a connected account's, so it is linked and never fetched as a parent charge would be.
    parents: { origin: "charge" },
    nested: { refunds: (id) => [`/v1/application_fees/${id}/refunds`] },
  },
  account: {
    prefixes: ["acct"],
    nested: { external_accounts: (id) => [`/v1/accounts/${id}/external_accounts`] },
    // A key loses access to an account that is gone, and gets a 403.
    deletable: undefined,
  },
  "entitlements.active_entitlement": { prefixes: ["ent"] },
  // Stripe cannot retrieve it, so it is put together from the customer's list.
  [ENTITLEMENTS]: {
    path: "/v1/entitlements/active_entitlements",
    nested: {
      entitlements: (id) => ["/v1/entitlements/active_entitlements", { customer: customerOfEntitlements(id) }],
    },
    deletable: "always",
    updatedEvent: undefined,
  },
} satisfies Overrides;

export const OTHER_TYPES: Overrides = {
  balance_transaction: { prefixes: ["txn"], parents: { origin: "source" } },
  bank_account: { prefixes: ["ba"] },
  // Its list needs a customer, though the SDK marks no parameter as required.
  "billing.credit_balance_transaction": { list: undefined, parents: { "billing.credit_grant": "credit_grant" } },
  "billing.credit_grant": { prefixes: ["credgr"] },
  "billing.meter": { prefixes: ["mtr"] },
  "billing_portal.configuration": { prefixes: ["bpc"] },
  // Stripe's own catalogue, like the report types: every account lists the same ones.
  "climate.product": { list: undefined },
  fee_refund: { prefixes: ["fr"], parents: { application_fee: "fee" } },
  file: { prefixes: ["file"], nested: { links: (id) => ["/v1/file_links", { file: id }] } },
  "financial_connections.account": { prefixes: ["fca"] },
  "identity.verification_session": { prefixes: ["vs"], volatile: ["url"], search: ["client_reference_id"] },
  "issuing.authorization": { prefixes: ["iauth"], parents: { "issuing.card": "card" } },
  "issuing.card": { prefixes: ["ic"], parents: { "issuing.cardholder": "cardholder" } },
  "issuing.cardholder": { prefixes: ["ich"] },
  "issuing.dispute": { prefixes: ["idp"], parents: { "issuing.transaction": "transaction" } },
  "issuing.transaction": { prefixes: ["ipi"], parents: { "issuing.card": "card" } },
  payment_link: {
    prefixes: ["plink"],
    expand: ["line_items"],
    nested: { line_items: (id) => [`/v1/payment_links/${id}/line_items`] },
  },
  person: { prefixes: ["person"] },
  "reporting.report_run": { prefixes: ["frr"] },
  "reporting.report_type": { list: undefined },
  source: { prefixes: ["src"], search: ["owner.email"] },
  tax_rate: { prefixes: ["txr"] },
  "terminal.reader": { prefixes: ["tmr"] },
  "test_helpers.test_clock": { prefixes: ["clock"] },
  "three_d_secure.authentication": { parents: { payment_method: "payment_method" } },
  topup: { prefixes: ["tu"] },
};
