import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment, MirroredObject } from "../../core/db/generated/client.ts";
import { moneyAt } from "../../stripe/money/amounts.ts";
import { dateAt, dig, idAt, textAt } from "../../stripe/object.ts";
import type { ObjectRef } from "../../stripe/object-ref.ts";

/** An object in a list. */
export interface ObjectRow extends ObjectRef {
  status: string | null;
  /** Its status, or for a purchase what became of the money: a refunded session stays "complete" in Stripe. */
  badge: string | null;
  customerId: string | null;
  /** What people call it: a name, a number or an address. */
  label: string | null;
  amount: string | null;
  created: Date | null;
}

const LABELS = [
  "name",
  "email",
  "number",
  "customer_details.email",
  "items.data.0.price.nickname",
  "items.data.0.price.lookup_key",
  "nickname",
  "description",
  "billing_details.email",
];

const CAUSE_BADGES: Record<string, string> = {
  refund: "refunded",
  dispute: "disputed",
  inquiry: "disputed",
  dispute_lost: "dispute_lost",
  refund_failed: "refund_failed",
  payment_failed: "payment_failed",
};

function badgeOf({ state, cause, amountOwed, amountRefunded }: Fulfillment): string {
  if (state !== "fulfilled") return CAUSE_BADGES[cause] ?? state;
  return amountOwed > 0n ? "refund_failed" : amountRefunded > 0n ? "partly_refunded" : "paid";
}

function rowOf(object: MirroredObject, purchase: Fulfillment | undefined, plan: string): ObjectRow {
  const { id, type, account, deleted, customerId, data } = object;
  // A guest goes by their address, and a customer's session by what it sold.
  const labels = customerId ? ["line_items.data.0.description", ...LABELS] : LABELS;
  const status = deleted ? "deleted" : object.status;
  return {
    id,
    type,
    account,
    status,
    badge: purchase ? badgeOf(purchase) : status,
    customerId,
    label: [plan, ...labels.map((path) => textAt(data, path))].find(Boolean) ?? null,
    amount: moneyAt(data),
    created: dateAt(data, "created"),
  };
}

function productsOf({ type, data }: MirroredObject): string[] {
  const items = type === "subscription" ? ((dig(data, "items.data") ?? []) as unknown[]) : [];
  return distinct(items.map((item) => idAt(item, "price.product")));
}

export async function rowsOf(db: Queryable, objects: MirroredObject[]): Promise<ObjectRow[]> {
  const ids = objects.filter(({ type }) => type === "checkout.session" || type === "invoice").map(({ id }) => id);
  const where = { OR: [{ sessionId: { in: ids } }, { invoiceId: { in: ids } }] };
  const purchases = ids.length > 0 ? await db.fulfillment.findMany({ where }) : [];
  const productIds = objects.flatMap(productsOf);
  const products =
    productIds.length > 0
      ? await db.mirroredObject.findMany({ where: { id: { in: productIds }, type: "product" } })
      : [];
  const planOf = (object: MirroredObject): string =>
    distinct(productsOf(object).map((id) => textAt(products.find((product) => product.id === id)?.data, "name"))).join(
      ", ",
    );
  return objects.map((object) =>
    rowOf(
      object,
      purchases.find(({ sessionId, invoiceId }) => [sessionId, invoiceId].includes(object.id)),
      planOf(object),
    ),
  );
}

export function newestFirst(a: ObjectRow, b: ObjectRow): number {
  return (b.created?.getTime() ?? 0) - (a.created?.getTime() ?? 0);
}
