import { ADDRESS, nulls, type Shape, shape } from "./shape.ts";

const BILLING_DETAILS = { address: ADDRESS, ...nulls("email name phone tax_id") };
const CARD = {
  brand: "visa",
  checks: { address_line1_check: null, address_postal_code_check: null, cvc_check: "pass" },
  country: "US",
  exp_month: 12,
  exp_year: 2034,
  fingerprint: "Qm4xT7cLw2Zr9KpD",
  funding: "credit",
  last4: "4242",
  regulated_status: "unregulated",
  wallet: null,
};

export const APPROVED = {
  ...nulls("advice_code network_advice_code network_decline_code reason"),
  network_status: "approved_by_network",
  risk_level: "normal",
  risk_score: 12,
  seller_message: "Payment complete.",
  type: "authorized",
};

export const PAYMENT_SHAPES: Record<string, Shape> = {
  payment_intent: shape(
    "pi",
    `allowed_payment_method_types application application_fee_amount automatic_payment_methods canceled_at
     cancellation_reason client_secret created customer customer_account description excluded_payment_method_types
     last_payment_error latest_charge livemode managed_payments next_action on_behalf_of payment_method
     payment_method_configuration_details payment_record processing receipt_email review setup_future_usage shipping
     source statement_descriptor statement_descriptor_suffix transfer_data transfer_group`,
    {
      amount: 2000,
      amount_capturable: 0,
      amount_details: { tip: {} },
      amount_received: 0,
      capture_method: "automatic",
      confirmation_method: "automatic",
      currency: "usd",
      metadata: {},
      payment_details: nulls("customer_reference order_reference"),
      payment_method_options: {
        card: { ...nulls("installments mandate_options network"), request_three_d_secure: "automatic" },
      },
      payment_method_types: ["card"],
      status: "requires_payment_method",
    },
  ),
  charge: shape(
    "ch",
    `application application_fee application_fee_amount balance_transaction created customer description
     failure_balance_transaction failure_code failure_message livemode on_behalf_of payment_intent payment_method
     receipt_email receipt_number receipt_url review shipping source source_transfer statement_descriptor
     statement_descriptor_suffix transfer_data transfer_group`,
    {
      amount: 2000,
      amount_captured: 2000,
      amount_refunded: 0,
      billing_details: BILLING_DETAILS,
      calculated_statement_descriptor: "EXAMPLE SOFTWARE",
      captured: true,
      currency: "usd",
      disputed: false,
      fraud_details: {},
      metadata: {},
      outcome: APPROVED,
      paid: true,
      payment_method_details: {
        card: {
          ...CARD,
          ...nulls(`amount_authorized authorization_code electronic_commerce_indicator installments mandate
            network_transaction_id three_d_secure transaction_link_id`),
          network: "visa",
          network_token: { used: false },
        },
        type: "card",
      },
      radar_options: {},
      refunded: false,
      status: "succeeded",
    },
  ),
  refund: shape(
    "re",
    `application balance_transaction charge created customer customer_account payment_intent payment_method reason
     receipt_number source_transfer_reversal transfer_reversal`,
    {
      amount: 2000,
      currency: "usd",
      destination_details: { card: { reference_status: "pending", type: "refund" }, type: "card" },
      metadata: {},
      status: "succeeded",
    },
  ),
  dispute: shape("dp", "charge created intended_submission_method livemode payment_intent", {
    amount: 2000,
    balance_transactions: [],
    currency: "usd",
    enhanced_eligibility_types: [],
    evidence: {
      ...nulls(`access_activity_log appeal billing_address cancellation_policy cancellation_policy_disclosure
        cancellation_rebuttal customer_communication customer_email_address customer_name customer_purchase_ip
        customer_signature duplicate_charge_documentation duplicate_charge_explanation duplicate_charge_id
        product_description receipt refund_policy refund_policy_disclosure refund_refusal_explanation service_date
        service_documentation shipping_address shipping_carrier shipping_date shipping_documentation
        shipping_tracking_number uncategorized_file uncategorized_text`),
      enhanced_evidence: {},
    },
    evidence_details: {
      due_by: null,
      enhanced_eligibility: {},
      has_evidence: false,
      past_due: false,
      submission_count: 0,
      submission_method: "not_submitted",
    },
    is_charge_refundable: false,
    metadata: {},
    payment_method_details: {
      card: { brand: "visa", case_type: "chargeback", network: "visa", network_reason_code: "10.4" },
      type: "card",
    },
    reason: "fraudulent",
    status: "needs_response",
  }),
  "checkout.session": shape(
    "cs",
    `after_expiration allow_promotion_codes allowed_payment_method_types amount_subtotal amount_total
     billing_address_collection client_reference_id client_secret collected_information consent consent_collection
     created currency currency_conversion customer customer_account customer_creation customer_details customer_email
     expires_at integration_identifier invoice invoice_creation livemode locale managed_payments origin_context
     payment_intent payment_link payment_method_configuration_details permissions recovered_from
     saved_payment_method_options setup_intent shipping_address_collection shipping_cost submit_type subscription url
     wallet_options`,
    {
      adaptive_pricing: { enabled: false },
      automatic_tax: { enabled: false, ...nulls("liability provider status") },
      cancel_url: "https://example.com/cart",
      custom_fields: [],
      custom_text: nulls("after_submit shipping_address submit terms_of_service_acceptance"),
      discounts: [],
      metadata: {},
      mode: "payment",
      payment_method_collection: "if_required",
      payment_method_options: { card: { request_three_d_secure: "automatic" } },
      payment_method_types: ["card"],
      payment_status: "unpaid",
      phone_number_collection: { enabled: false },
      shipping_options: [],
      status: "open",
      success_url: "https://example.com/thanks",
      total_details: { amount_discount: 0, amount_shipping: 0, amount_tax: 0 },
      ui_mode: "hosted_page",
    },
  ),
  item: shape("li", "adjustable_quantity description price", {
    amount_discount: 0,
    amount_subtotal: 0,
    amount_tax: 0,
    amount_total: 0,
    currency: "usd",
    metadata: {},
    quantity: 1,
  }),
  payment_method: shape("pm", "created customer customer_account livemode", {
    allow_redisplay: "unspecified",
    billing_details: BILLING_DETAILS,
    card: { ...CARD, ...nulls("generated_from networks three_d_secure_usage"), display_brand: "visa" },
    metadata: {},
    type: "card",
  }),
  setup_intent: shape(
    "seti",
    `application automatic_payment_methods cancellation_reason client_secret created customer description
     excluded_payment_method_types flow_directions last_setup_error latest_attempt livemode mandate next_action
     on_behalf_of payment_method payment_method_configuration_details single_use_mandate allowed_payment_method_types`,
    {
      metadata: {},
      payment_method_options: {},
      payment_method_types: ["card"],
      status: "requires_payment_method",
      usage: "off_session",
    },
  ),
  mandate: shape("mandate", "livemode payment_method", {
    customer_acceptance: { accepted_at: null, type: "online" },
    multi_use: {},
    payment_method_details: { card: {}, type: "card" },
    status: "active",
    type: "multi_use",
  }),
  payout: shape(
    "po",
    `application_fee application_fee_amount arrival_date balance_transaction created description destination
     failure_balance_transaction failure_code failure_message livemode original_payout payout_method reversed_by
     statement_descriptor trace_id`,
    {
      amount: 2000,
      automatic: true,
      currency: "usd",
      metadata: {},
      method: "standard",
      reconciliation_status: "completed",
      source_type: "card",
      status: "pending",
      type: "bank_account",
    },
  ),
  transfer: shape(
    "tr",
    "balance_transaction created description destination destination_payment livemode reversals source_transaction transfer_group",
    { amount: 2000, amount_reversed: 0, currency: "usd", metadata: {}, reversed: false, source_type: "card" },
  ),
  application_fee: shape(
    "fee",
    "account application balance_transaction charge created fee_source livemode originating_transaction refunds",
    { amount: 100, amount_refunded: 0, currency: "usd", refunded: false },
  ),
  "radar.early_fraud_warning": shape("issfr", "charge created livemode", { actionable: true, fraud_type: "misc" }),
  review: shape("prv", "billing_zip charge closed_reason created ip_address ip_address_location livemode session", {
    open: true,
    opened_reason: "rule",
    reason: "rule",
  }),
};
