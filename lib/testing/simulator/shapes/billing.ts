import { nulls, type Shape, shape } from "./shape.ts";

const AUTOMATIC_TAX = { disabled_reason: null, enabled: false, liability: null };
const BILLING_MODE = { flexible: { proration_discounts: "included" }, type: "flexible" };
const INVOICE_SETTINGS = { ...nulls("custom_fields description footer"), issuer: { type: "self" } };
const NO_EXTRAS = { amount_discount: 0, amount_shipping: 0, amount_tax: 0 };

export const BILLING_SHAPES: Record<string, Shape> = {
  subscription: shape(
    "sub",
    `application application_fee_percent billing_cycle_anchor billing_cycle_anchor_config billing_thresholds cancel_at
     canceled_at created customer customer_account days_until_due default_payment_method default_source description
     ended_at items latest_invoice livemode managed_payments next_pending_invoice_item_invoice on_behalf_of
     pause_collection pending_invoice_item_interval pending_setup_intent pending_update schedule start_date test_clock
     transfer_data trial_end trial_start`,
    {
      automatic_tax: AUTOMATIC_TAX,
      billing_mode: BILLING_MODE,
      billing_schedules: [],
      cancel_at_period_end: false,
      cancellation_details: nulls("comment feedback feedback_option reason"),
      collection_method: "charge_automatically",
      currency: "usd",
      default_tax_rates: [],
      discounts: [],
      invoice_settings: { account_tax_ids: null, ...INVOICE_SETTINGS },
      metadata: {},
      payment_settings: {
        payment_method_options: null,
        payment_method_types: null,
        save_default_payment_method: "off",
      },
      status: "active",
      trial_settings: { end_behavior: { billing_cycle_anchor: null, missing_payment_method: "create_invoice" } },
    },
  ),
  subscription_item: shape(
    "si",
    "billing_thresholds created current_period_end current_period_start current_trial plan price subscription",
    { discounts: [], metadata: {}, quantity: 1, tax_rates: [] },
  ),
  subscription_schedule: shape(
    "sub_sched",
    `application canceled_at completed_at created current_phase customer customer_account livemode released_at
     released_subscription subscription test_clock`,
    {
      billing_mode: BILLING_MODE,
      default_settings: {
        ...nulls(
          "application_fee_percent billing_thresholds default_payment_method description on_behalf_of transfer_data",
        ),
        billing_cycle_anchor: "automatic",
        collection_method: "charge_automatically",
        invoice_settings: { account_tax_ids: null, days_until_due: null, ...INVOICE_SETTINGS },
      },
      end_behavior: "release",
      metadata: {},
      pause_schedules: [],
      phases: [],
      status: "not_started",
    },
  ),
  invoice: shape(
    "in",
    `account_tax_ids application automatically_finalizes_at created custom_fields customer customer_account
     customer_address customer_email customer_name customer_phone customer_shipping default_payment_method
     default_source description due_date effective_at ending_balance footer from_invoice hosted_invoice_url invoice_pdf
     last_finalization_error latest_revision lines livemode next_payment_attempt number on_behalf_of parent period_end
     period_start receipt_number rendering shipping_cost shipping_details statement_descriptor test_clock
     webhooks_delivered_at`,
    {
      account_country: "US",
      account_name: "Example Software",
      amount_due: 0,
      amount_overpaid: 0,
      amount_paid: 0,
      amount_remaining: 0,
      amount_shipping: 0,
      attempt_count: 0,
      attempted: false,
      auto_advance: false,
      automatic_tax: { ...AUTOMATIC_TAX, provider: null, status: null },
      billing_reason: "manual",
      collection_method: "charge_automatically",
      currency: "usd",
      customer_tax_exempt: "none",
      customer_tax_ids: [],
      default_tax_rates: [],
      discounts: [],
      issuer: { type: "self" },
      metadata: {},
      payment_settings: nulls("default_mandate payment_method_options payment_method_types"),
      post_payment_credit_notes_amount: 0,
      pre_payment_credit_notes_amount: 0,
      starting_balance: 0,
      status: "draft",
      status_transitions: nulls("finalized_at marked_uncollectible_at paid_at voided_at"),
      subtotal: 0,
      subtotal_excluding_tax: 0,
      total: 0,
      total_discount_amounts: [],
      total_excluding_tax: 0,
      total_pretax_credit_amounts: [],
      total_taxes: [],
    },
  ),
  line_item: shape("il", "description invoice livemode parent period pricing subscription", {
    amount: 0,
    currency: "usd",
    discount_amounts: [],
    discountable: true,
    discounts: [],
    metadata: {},
    pretax_credit_amounts: [],
    quantity: 1,
    quantity_decimal: "1",
    subtotal: 0,
    taxes: [],
  }),
  invoice_payment: shape("inpay", "amount_paid created invoice livemode", {
    amount_requested: 0,
    currency: "usd",
    is_default: true,
    payment: { type: "payment_intent" },
    status: "open",
    status_transitions: nulls("canceled_at paid_at"),
  }),
  invoiceitem: shape(
    "ii",
    "customer customer_account date description invoice livemode parent period pricing test_clock",
    {
      amount: 1000,
      currency: "usd",
      discountable: true,
      discounts: [],
      metadata: {},
      net_amount: 1000,
      proration: false,
      quantity: 1,
      quantity_decimal: "1",
      tax_rates: [],
    },
  ),
  credit_note: shape(
    "cn",
    `created customer customer_account customer_balance_transaction effective_at invoice lines livemode memo number
     out_of_band_amount pdf reason shipping_cost voided_at`,
    {
      amount: 0,
      amount_shipping: 0,
      currency: "usd",
      discount_amount: 0,
      discount_amounts: [],
      metadata: {},
      post_payment_amount: 0,
      pre_payment_amount: 0,
      pretax_credit_amounts: [],
      refunds: [],
      status: "issued",
      subtotal: 0,
      subtotal_excluding_tax: 0,
      total: 0,
      total_excluding_tax: 0,
      total_taxes: [],
      type: "post_payment",
    },
  ),
  credit_note_line_item: shape("cnli", "description livemode unit_amount unit_amount_decimal", {
    amount: 0,
    discount_amount: 0,
    discount_amounts: [],
    metadata: {},
    pretax_credit_amounts: [],
    quantity: 1,
    tax_rates: [],
    taxes: [],
    type: "custom_line_item",
  }),
  quote: shape(
    "qt",
    `application application_fee_amount application_fee_percent created customer customer_account description
     expires_at footer from_quote header invoice livemode number on_behalf_of subscription subscription_schedule
     test_clock transfer_data`,
    {
      amount_subtotal: 0,
      amount_total: 0,
      automatic_tax: { enabled: false, ...nulls("liability provider status") },
      collection_method: "charge_automatically",
      computed: { recurring: null, upfront: { amount_subtotal: 0, amount_total: 0, total_details: NO_EXTRAS } },
      currency: "usd",
      default_tax_rates: [],
      discounts: [],
      invoice_settings: { days_until_due: null, ...INVOICE_SETTINGS },
      metadata: {},
      status: "draft",
      status_transitions: nulls("accepted_at canceled_at finalized_at"),
      subscription_data: {
        ...nulls("description effective_date metadata trial_period_days"),
        billing_mode: BILLING_MODE,
      },
      total_details: NO_EXTRAS,
    },
  ),
};
