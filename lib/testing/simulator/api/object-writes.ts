// The writes with which `npm run test:stripe` arranges its objects, so that the same calls run here and on Stripe.

import { z } from "zod";
import { remove, update } from "../business/any-object.ts";
import { createPrice, createProduct } from "../business/catalog.ts";
import { createCustomer } from "../business/customers.ts";
import { draftInvoice, finalizeInvoice } from "../business/invoices.ts";
import { deleteCustomer, payInvoice, subscribe } from "../business/subscriptions.ts";
import type { StripeObject } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { find } from "./objects.ts";
import { parse, type Write } from "./writes.ts";

const text = z.string();
const whole = z.coerce.number().int().positive();

function writeOf<Shape extends z.ZodRawShape>(
  shape: Shape,
  work: (account: Account, params: z.output<z.ZodObject<Shape>>, id: string) => StripeObject,
  typeInPath?: string,
): Write {
  return (call, id) => {
    const params = parse(z.strictObject(shape), call.params);
    if (typeInPath) find(call, typeInPath, id);
    return () => work(call.account, params, id);
  };
}

function deletion(type: string, action: (account: Account, id: string) => unknown = remove): Write {
  const work = (account: Account, _: object, id: string): StripeObject & { deleted: true } => {
    action(account, id);
    return { id, object: type, deleted: true };
  };
  return writeOf({}, work, type);
}

const postPrice = writeOf(
  { product: text, currency: text, unit_amount: whole, recurring: z.strictObject({ interval: z.literal("month") }) },
  (account, { product, currency, unit_amount: amount }) => createPrice(account, { product, currency, amount }),
);

/** Each subscription has one item. */
const postSubscription = writeOf(
  { customer: text, default_payment_method: text, items: z.tuple([z.strictObject({ price: text })]) },
  (account, { customer, items: [{ price }] }) => subscribe(account, { customer, price }).subscription,
);

/** It attaches a new card, as Stripe does for a test card such as `pm_card_visa`. */
const attach = writeOf({ customer: text }, (account, { customer }) =>
  account.create("payment_method", { customer }, "payment_method.attached"),
);

const detach = writeOf(
  {},
  (account, _, id) => account.change(account.get("payment_method", id), { customer: null }, "payment_method.detached"),
  "payment_method",
);

function finalize(account: Account, id: string): StripeObject {
  const open = finalizeInvoice(account, id);
  return open.amount_due > 0 ? open : payInvoice(account, open).invoice;
}

const postTaxId = writeOf(
  { type: text, value: text },
  (account, params, customer) => account.create("tax_id", { ...params, customer }, "customer.tax_id.created"),
  "customer",
);

export const OBJECT_WRITES: [request: string, type: string, write: Write][] = [
  ["POST /v1/customers", "customer", writeOf({ name: text.optional(), email: text.optional() }, createCustomer)],
  ["DELETE /v1/customers/:id", "customer", deletion("customer", deleteCustomer)],
  ["POST /v1/customers/:id/tax_ids", "tax_id", postTaxId],
  ["POST /v1/products", "product", writeOf({ name: text }, createProduct)],
  [
    "POST /v1/products/:id",
    "product",
    writeOf({ active: z.stringbool() }, (account, patch, id) => update(account, id, patch), "product"),
  ],
  ["DELETE /v1/products/:id", "product", deletion("product")],
  ["POST /v1/prices", "price", postPrice],
  [
    "POST /v1/prices/:id",
    "price",
    writeOf({ active: z.stringbool() }, (account, patch, id) => update(account, id, patch), "price"),
  ],
  ["POST /v1/subscriptions", "subscription", postSubscription],
  [
    "POST /v1/invoices",
    "invoice",
    writeOf({ customer: text }, (account, { customer }) =>
      draftInvoice(account, account.get("customer", customer), [], {}),
    ),
  ],
  ["POST /v1/invoices/:id/finalize", "invoice", writeOf({}, (account, _, id) => finalize(account, id), "invoice")],
  ["DELETE /v1/invoices/:id", "invoice", deletion("invoice")],
  ["POST /v1/payment_methods/:id/attach", "payment_method", attach],
  ["POST /v1/payment_methods/:id/detach", "payment_method", detach],
];
