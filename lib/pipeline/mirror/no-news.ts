// What Stripe changes as a matter of course, with no event. It is mirrored, and nobody is told.

import { dig, idAt, type StripeObject } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";

/** Counters, timestamps, and fields that only follow another object. By type; `*` is every field. */
const SELF_MOVING: Record<string, string[]> = {
  balance: ["*"],
  balance_transaction: ["status", "available_on"],
  charge: ["receipt_number", "disputed", "review", "refunds"],
  coupon: ["times_redeemed", "valid"],
  customer: ["next_invoice_sequence"],
  dispute: ["balance_transactions", "is_charge_refundable", "evidence_details.past_due"],
  file: ["url", "links"],
  invoice: [
    "webhooks_delivered_at",
    "automatically_finalizes_at",
    "receipt_number",
    "account_country",
    "account_name",
    // A draft shows its customer's details as they are now.
    ...["address", "email", "name", "phone", "shipping", "tax_exempt", "tax_ids"].map((field) => `customer_${field}`),
  ],
  invoiceitem: ["invoice"],
  promotion_code: ["times_redeemed"],
  refund: ["receipt_number"],
  subscription: ["next_pending_invoice_item_invoice"],
  "terminal.reader": ["status", "last_seen_at", "ip_address", "device_sw_version"],
  "treasury.financial_account": ["balance"],
};

/** Hashes whose keys are data, so that a new key is a change and not a new property. */
const MAPS = ["metadata", "available", "capabilities", "currency_options", "invoice_credit_balance"];

/** Fields that Stripe leaves out until they are set. */
const ABSENT_UNTIL_SET = ["business_name", "individual_name"];

/** Embedded objects that exist only as parts of their owner. Any other has a life, and events, of its own. */
const PARTS = ["subscription_item", "line_item", "item", "credit_note_line_item", "invoice_payment"];

type Path = (string | number)[];

function movesByItself(type: string, path: Path): boolean {
  const dotted = `${path.join(".")}.`;
  const fields = ["updated", ...(SELF_MOVING[type] ?? []), ...(OBJECT_TYPES.get(type)?.volatile ?? [])];
  return fields.some((field) => field === "*" || dotted.startsWith(`${field}.`));
}

/** Stripe adds properties within an API version, and another version adds and removes more. */
function isOtherShape(kind: string, path: Path): boolean {
  const [owner, name] = [path.at(-2), path.at(-1)];
  return (
    kind !== "CHANGE" && typeof name === "string" && !MAPS.includes(String(owner)) && !ABSENT_UNTIL_SET.includes(name)
  );
}

/** Whether the path leads into an embedded object, such as an item's price, that is the same one on both sides. */
function isWithinSameObject(before: StripeObject, after: StripeObject, path: Path): boolean {
  return path.some((_step, index) => {
    const at = path.slice(0, index + 1).join(".");
    const type = dig(after, `${at}.object`) ?? dig(before, `${at}.object`);
    if (typeof type !== "string" || PARTS.includes(type) || MAPS.includes(String(path[index]))) return false;
    const id = idAt(after, at);
    return id !== null && id === idAt(before, at);
  });
}

/** Whether one difference between two copies of an object is of that kind. */
export function isNoNews(
  before: StripeObject,
  after: StripeObject,
  { type, path }: { type: string; path: Path },
): boolean {
  return movesByItself(after.object, path) || isOtherShape(type, path) || isWithinSameObject(before, after, path);
}
