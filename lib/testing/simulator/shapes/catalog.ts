import { nulls, type Shape, shape } from "./shape.ts";

const REQUIREMENTS = {
  ...nulls("alternatives current_deadline disabled_reason errors eventually_due pending_verification"),
  currently_due: [],
  past_due: [],
};

export const CATALOG_SHAPES: Record<string, Shape> = {
  customer: shape(
    "cus",
    "address created currency customer_account default_source description discount email invoice_prefix livemode name phone shipping test_clock",
    {
      balance: 0,
      delinquent: false,
      invoice_settings: nulls("custom_fields default_payment_method footer rendering_options"),
      metadata: {},
      next_invoice_sequence: 1,
      preferred_locales: [],
      tax_exempt: "none",
    },
  ),
  tax_id: shape("txi", "created customer customer_account livemode owner", {
    country: "DE",
    type: "eu_vat",
    value: "DE123456789",
    verification: { status: "pending", verified_address: null, verified_name: null },
  }),
  product: shape(
    "prod",
    "created default_price description livemode package_dimensions shippable statement_descriptor tax_code tax_details unit_label updated url",
    { active: true, images: [], marketing_features: [], metadata: {}, name: "Team plan", type: "service" },
  ),
  price: shape(
    "price",
    "created custom_unit_amount livemode lookup_key nickname product recurring tiers_mode transform_quantity",
    {
      active: true,
      billing_scheme: "per_unit",
      currency: "usd",
      metadata: {},
      tax_behavior: "unspecified",
      type: "one_time",
      unit_amount: 2000,
      unit_amount_decimal: "2000",
    },
  ),
  plan: shape("plan", "created livemode meter nickname product tiers_mode transform_usage trial_period_days", {
    active: true,
    amount: 2000,
    amount_decimal: "2000",
    billing_scheme: "per_unit",
    currency: "usd",
    interval: "month",
    interval_count: 1,
    metadata: {},
    usage_type: "licensed",
  }),
  coupon: shape("coupon", "amount_off created currency duration_in_months livemode max_redemptions name redeem_by", {
    duration: "once",
    metadata: {},
    percent_off: 10,
    times_redeemed: 0,
    valid: true,
  }),
  promotion_code: shape("promo", "created customer customer_account expires_at livemode max_redemptions", {
    active: true,
    code: "WELCOME",
    metadata: {},
    promotion: { coupon: null, type: "coupon" },
    restrictions: { first_time_transaction: false, minimum_amount: null, minimum_amount_currency: null },
    times_redeemed: 0,
  }),
  "entitlements.active_entitlement": shape("ent", "feature livemode lookup_key", {}),
  "entitlements.feature": shape("feat", "livemode", {
    active: true,
    lookup_key: "reports",
    metadata: {},
    name: "Reports",
  }),
  account: shape("acct", "created external_accounts", {
    business_profile: {
      ...nulls(`mcc minority_owned_business_designation specified_commercial_transactions_act_url support_address
        support_email support_phone support_url url`),
      name: "Example Software",
    },
    business_type: "company",
    capabilities: { card_payments: "active", transfers: "active" },
    charges_enabled: true,
    controller: { type: "account" },
    country: "US",
    default_currency: "usd",
    details_submitted: true,
    email: "billing@example.com",
    future_requirements: REQUIREMENTS,
    metadata: {},
    payouts_enabled: true,
    requirements: REQUIREMENTS,
    settings: {
      branding: nulls("icon logo primary_color secondary_color"),
      card_payments: nulls(
        "statement_descriptor_prefix statement_descriptor_prefix_kana statement_descriptor_prefix_kanji",
      ),
      dashboard: { display_name: "Example Software", timezone: "Etc/UTC" },
      payments: nulls(`statement_descriptor statement_descriptor_kana statement_descriptor_kanji
        statement_descriptor_prefix_kana statement_descriptor_prefix_kanji`),
    },
    tos_acceptance: nulls("date ip user_agent"),
    type: "standard",
  }),
};
