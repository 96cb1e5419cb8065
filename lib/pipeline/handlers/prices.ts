// A session embeds its prices. An invoice only names them, and a handler wants their lookup keys.

import pMap from "p-map";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { type StripeObject, textAt } from "../../stripe/object.ts";
import { keyOf, refOf } from "../../stripe/object-ref.ts";
import type { LineItem } from "../billing/line-items.ts";
import type { Fulfillment } from "../consumers/fulfillment.ts";
import type { Pipeline } from "../pipeline.ts";
import { lookUp } from "../sync/look-up.ts";
import type { Task } from "../tasks/task.ts";

export interface Placed {
  account: string;
  fulfillment: Fulfillment;
}

/** By key. */
export type Prices = Map<string, StripeObject>;

function priceKey(id: string, account: string): string {
  return keyOf({ id, type: "price", account });
}

function priceKeysOf({ account, fulfillment: { sessionId, lineItems } }: Placed): string[] {
  return sessionId ? [] : distinct(lineItems.map(({ priceId }) => priceId && priceKey(priceId, account)));
}

/** What the mirror has of these fulfilments' prices. A subscription embeds its own, and is read with every renewal. */
export async function loadPrices(db: Queryable, placed: Placed[]): Promise<Prices> {
  const keys = placed.flatMap((one) => {
    const [prices, id] = [priceKeysOf(one), one.fulfillment.subscriptionId];
    return id && prices.length > 0 ? [...prices, keyOf({ id, type: "subscription", account: one.account })] : prices;
  });
  if (keys.length === 0) return new Map();
  const rows = await db.$queryRaw<{ account: string; price: StripeObject }[]>`
    SELECT DISTINCT ON (account, price ->> 'id') account, price
    FROM hookledger.objects, jsonb_path_query(data, CASE type WHEN 'price' THEN '$' ELSE '$.items.data[*].price' END::jsonpath) price
    WHERE key = ANY(${distinct(keys)}::text[]) ORDER BY account, price ->> 'id', changed_at DESC`;
  return new Map(rows.map(({ account, price }) => [priceKey(price.id, account), price]));
}

export function priced({ account, fulfillment }: Placed, prices: Prices): Fulfillment {
  if (fulfillment.sessionId) return fulfillment;
  const lineItems = fulfillment.lineItems.map((line) => ({
    ...line,
    lookupKey: textAt(prices.get(priceKey(line.priceId ?? "", account)), "lookup_key"),
  }));
  return { ...fulfillment, lineItems };
}

/** A key that may not read prices fails only a handler that asks for a lookup key. Given null, it would grant nothing. */
function failOnUse(line: LineItem, refusal: Error | undefined): void {
  if (!refusal) return;
  const get = (): never => {
    throw refusal;
  };
  Object.defineProperty(line, "lookupKey", { get, enumerable: false });
}

/** Completes a task's subject, if that is a fulfilment, reading from Stripe the prices that the mirror lacks. */
export async function withLookupKeys<Subject extends object | null | undefined>(
  { db, stripe }: Pipeline,
  { objectKey, background }: Pick<Task, "objectKey" | "background">,
  subject: Subject,
  mirrored?: Prices,
): Promise<Subject> {
  if (!subject || !("fulfillment" in subject)) return subject;
  const { account } = refOf(objectKey);
  const placed = { account, fulfillment: subject.fulfillment as Fulfillment };
  const prices = mirrored ?? (await loadPrices(db, [placed]));
  const reader = stripe.reader({ purpose: background ? "background" : "live", background });
  const refusals = new Map<string, Error>();
  // These stay out of the mirror. Most are inline prices, which no list shows and every drift scan would retrieve.
  async function read(key: string): Promise<void> {
    try {
      const [price] = await lookUp(reader, account, { type: "price", field: "id", value: refOf(key).id });
      if (price) prices.set(key, price);
    } catch (error) {
      if (!isHookledgerError(error, "permission_missing")) throw error;
      refusals.set(refOf(key).id, error);
    }
  }
  const missing = priceKeysOf(placed).filter((key) => !prices.has(key));
  await pMap(missing, read, { concurrency: 8 });
  const fulfillment = priced(placed, prices);
  for (const line of fulfillment.lineItems) failOnUse(line, refusals.get(line.priceId ?? ""));
  return { ...subject, fulfillment };
}
