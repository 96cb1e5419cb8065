import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { shortened } from "../../core/text/words.ts";
import { dig, idAt, textAt } from "../../stripe/object.ts";
import { dataOf } from "./payment-words.ts";

const NAMED = 3;

/** `“Team plan”, “Extra seats” and 2 more`, or nothing. */
export function namesInWords(names: (string | null | undefined)[]): string {
  const all = distinct(names);
  const quoted = all.slice(0, NAMED).map((name) => `“${shortened(name, 60)}”`);
  return new Intl.ListFormat("en-GB").format(all.length > NAMED ? [...quoted, `${all.length - NAMED} more`] : quoted);
}

/** Before a backfill the product may not be mirrored. An invoice's line reads `1 × Team plan (at $20.00 / month)`. */
function nameOnInvoice(invoice: unknown, productId: string | null): string | undefined {
  const lines = (dig(invoice, "lines.data") ?? []) as unknown[];
  const line = lines.find((one) => idAt(one, "pricing.price_details.product") === productId);
  return /^\d+ × (.+?)(?: \(at .*\))?$/.exec(textAt(line, "description") ?? "")?.[1];
}

/** What a subscription is for, by the names that its customer knows. */
export async function planOf(db: Queryable, subscription: unknown, invoice: unknown): Promise<string> {
  const items = (dig(subscription, "items.data") ?? []) as unknown[];
  const names = items.map(async (item) => {
    const productId = idAt(item, "price.product");
    const name = textAt(await dataOf(db, productId), "name") ?? nameOnInvoice(invoice, productId);
    return name ?? textAt(item, "price.nickname") ?? textAt(item, "price.lookup_key") ?? productId;
  });
  return namesInWords(await Promise.all(names));
}
