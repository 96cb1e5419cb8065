import { isDeepStrictEqual } from "node:util";
import { textAt } from "../../stripe/object.ts";

/** Everything under these is about a person, numbers and ids too. */
const PERSONAL =
  /(^|_)(address|billing_details|custom_fields|customer_details|customer_tax_ids|collected_information|description|dob|email|evidence|exp_month|exp_year|fingerprint|individual|name|owner|phone|reference|reference_id|shipping|shipping_details|verified_outputs)$/;
/** The team's own catalogue, which is the same for every customer. */
const CATALOGUE = ["price", "plan", "product", "coupon"];
/** Fields that hold one of Stripe's own words. */
const STRUCTURAL =
  /(^|_)(api_version|behavior|currency|decimal|decline_code|failure_code|interval|lookup_key|method|mode|number|object|reason|status|type|types|usage)$/;
const IDENTIFYING_NUMBER = /_(?<!receipt_)number$/;
const WORD = /^[\w.:[\]-]{1,100}$/;
const STRIPE_ID = /^[a-z]{2,12}(_[a-z]{2,12})*_(?=[A-Za-z]*\d|[a-z]*[A-Z])[A-Za-z\d]{8,}$/;
/** What an event needs to stay readable. */
const ENVELOPE = ["id", "created", "context"];

function keepsText(field: string, text: string): boolean {
  if (ENVELOPE.includes(field) || STRIPE_ID.test(text)) return true;
  if (field === "url") return /^\/v[12]\//.test(text);
  return STRUCTURAL.test(field) && !IDENTIFYING_NUMBER.test(field) && WORD.test(text);
}

function scrubField(field: string, value: unknown, within: boolean): unknown {
  const isPersonal = within || PERSONAL.test(field);
  if (value === null || value === undefined) return value;
  if (Array.isArray(value)) return isPersonal ? [] : value.map((item) => scrubField(field, item, false));
  if (typeof value === "object") {
    if (field === "metadata") return {};
    if (CATALOGUE.includes(textAt(value, "object") ?? "")) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, child]) => [name, scrubField(name, child, isPersonal)]),
    );
  }
  return isPersonal || (typeof value === "string" && !keepsText(field, value)) ? null : value;
}

/**
 * A Stripe object or event in the same shape, with its ids, amounts, times and states, and no other text. Text is kept
 * by a list of what is safe, so that a field which Stripe adds tomorrow is removed too. Scrubbing twice changes nothing.
 */
export function scrub<T>(value: T): T {
  return scrubField("", value, false) as T;
}

export function scrubPayload(payload: string): string {
  return JSON.stringify(scrub(JSON.parse(payload)));
}

/** The differences that tell nothing personal. */
export function scrubDifferences<T extends { path: string }>(differences: T[]): T[] {
  return differences.filter(({ path, ...sides }) => {
    const fields = path.split(".").filter((field) => !/^\d+$/.test(field));
    if (fields.some((field) => field === "metadata" || PERSONAL.test(field))) return false;
    return Object.values(sides).every((value) =>
      isDeepStrictEqual(scrubField(fields.at(-1) ?? "", value, false), value),
    );
  });
}
