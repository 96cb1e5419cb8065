import { type Actor, requireRole } from "../auth/roles.ts";
import { distinct } from "../core/collections.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { HookledgerError, isHookledgerError } from "../core/errors.ts";
import { confirmHolds } from "../pipeline/deployment/holds.ts";
import type { Pipeline } from "../pipeline/pipeline.ts";
import { type Check, checkNow } from "../pipeline/sync/check-now.ts";
import { idAt, type StripeList } from "../stripe/object.ts";
import { entitlementsOf, keyOf, type ObjectRef, refOf } from "../stripe/object-ref.ts";
import { OBJECT_TYPES, type Query, refForId } from "../stripe/object-types.ts";
import { paymentIntentsOf } from "./lists/scope.ts";
import { dataOf } from "./summary/payment-words.ts";

const ENTITLEMENT = "entitlements.active_entitlement";

/** What a customer's answer rests on. Stripe is asked for the newest, since their events may be the missing ones. */
const CUSTOMER_LISTS: [type: string, query: Query][] = [
  ["subscription", { status: "all", limit: 5 }],
  ["invoice", { limit: 2 }],
  ["checkout.session", { limit: 2 }],
  // A refund or a dispute changes the charge, and neither the invoice nor the session.
  ["charge", { limit: 5 }],
  [ENTITLEMENT, { limit: 1 }],
];

async function newestOfCustomer(context: Pipeline, { id: customer, account }: ObjectRef): Promise<ObjectRef[]> {
  const { everything: hold } = await confirmHolds(context);
  if (hold) throw new HookledgerError("held", hold.message);
  const reader = context.stripe.reader({ purpose: "live", background: false });
  const entitlements = entitlementsOf(customer, account);
  const lists = CUSTOMER_LISTS.map(async ([type, query]) => {
    const path = OBJECT_TYPES.get(type)?.path ?? "";
    try {
      const { data } = await reader.get<StripeList>({ type, account, path, query: { ...query, customer } });
      return data.map(({ id }) => (type === ENTITLEMENT ? entitlements : { id, type, account }));
    } catch (error) {
      // The read of the customer itself says best why there is none.
      if (isHookledgerError(error) && !reader.outage) return [];
      throw error;
    }
  });
  const [listed, known, wasEntitled] = await Promise.all([
    Promise.all(lists),
    context.db.subscriptionStatus.findMany({
      where: { customerId: customer, status: { notIn: OBJECT_TYPES.get("subscription")?.terminal } },
      take: 20,
    }),
    context.db.mirroredObject.count({ where: { key: keyOf(entitlements) } }),
  ]);
  return [
    ...listed.flat(),
    ...known.map(({ subscriptionId: id }) => ({ id, type: "subscription", account })),
    ...(wasEntitled ? [entitlements] : []),
  ];
}

/** The mirrored charges of these payments. The payment intent itself need not be in the mirror. */
async function chargesOf(db: Queryable, paymentIntents: string[]): Promise<string[]> {
  const links = await db.$queryRaw<{ key: string }[]>`
    SELECT object_key AS key FROM hookledger.links WHERE term = ANY(${paymentIntents}::text[]) AND kind = 'parent'`;
  const intents = await Promise.all(paymentIntents.map((id) => dataOf(db, id)));
  return distinct([
    ...links.map(({ key }) => refOf(key)).flatMap(({ id, type }) => (type === "charge" ? [id] : [])),
    ...intents.map((intent) => idAt(intent, "latest_charge")),
  ]);
}

/** A sync reads no charge for a purchase that is decided, so the charges are named here. */
async function partsOf(db: Database, ref: ObjectRef): Promise<ObjectRef[]> {
  const { data } = (await db.mirroredObject.findUnique({ where: { key: keyOf(ref) } })) ?? {};
  const invoice = idAt(data, "latest_invoice") ?? idAt(data, "invoice");
  const own = paymentIntentsOf(data);
  const charges = await chargesOf(db, distinct([...own, ...paymentIntentsOf(await dataOf(db, invoice))]));
  const ids = distinct([invoice, idAt(data, "latest_charge"), ...own, ...charges]);
  return distinct(ids.map((id) => refForId(id, ref.account)));
}

/** Reads an object from Stripe now, with the objects that the answer on its page rests on. */
export async function checkObject(context: Pipeline, actor: Actor, key: string): Promise<Check> {
  requireRole(actor, "support");
  const ref = refOf(key);
  if (!ref.id || !/^[\w.]+$/.test(ref.type) || !/^(acct_\w+)?$/.test(ref.account) || key.length > 700) {
    throw new HookledgerError("invalid_input", "That names no Stripe object.");
  }
  const related = ref.type === "customer" ? await newestOfCustomer(context, ref) : await partsOf(context.db, ref);
  return checkNow(context, actor, ref, related);
}
