import type { Queryable } from "../../core/db/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { loadCustomerStates } from "../../pipeline/customers/state.ts";
import { loadFulfillments } from "../../pipeline/handlers/fulfillment-subject.ts";
import { keyOf, refOf } from "../../stripe/object-ref.ts";
import { refForId } from "../../stripe/object-types.ts";
import type { TeamCheck } from "../records/check.ts";

/** What a check's `expect` is called with, and the object that its findings are filed under. */
export interface CheckSubjects {
  /** Whether the mirrored object `o` stands for a subject. */
  isSubject: Sql;
  /** The ids by which the team's rows may name the subject of the object `o`. */
  ids: Sql;
  /** The keys of the objects that the subject of `o` is made from. */
  parts: Sql;
  /** By the key of its object. One that is left out should have no row. */
  load(db: Queryable, keys: string[]): Promise<Map<string, object>>;
  /** The key for a row that names nothing in the mirror. */
  keyFor(id: string): string;
  /** Its object's own JSON is the subject, so one read of Stripe can stand in for the mirror. */
  isObject: boolean;
}

function byKey<Subject>(keys: string[], subjects: Map<string, Subject>): Map<string, Subject> {
  return new Map(
    keys.flatMap((key) => {
      const subject = subjects.get(refOf(key).id);
      return subject ? [[key, subject]] : [];
    }),
  );
}

const idsOf = (keys: string[]): string[] => keys.map((key) => refOf(key).id);

const CUSTOMERS: CheckSubjects = {
  isSubject: sql`o.type = 'customer'`,
  ids: sql`ARRAY[o.id, (SELECT customer_account FROM hookledger.customers WHERE customer_id = o.id)]`,
  parts: sql`ARRAY(SELECT key FROM hookledger.objects
    WHERE customer_id = o.id AND type IN ('customer', 'subscription', 'entitlements.active_entitlement_summary'))`,
  async load(db, keys) {
    const states = await loadCustomerStates(db, idsOf(keys));
    return byKey(keys, new Map(states.map((state) => [state.customerId, state])));
  },
  keyFor: (id) => keyOf({ id, type: "customer", account: "" }),
  isObject: false,
};

const FULFILLMENTS: CheckSubjects = {
  isSubject: sql`o.type IN ('checkout.session', 'invoice') AND (SELECT true FROM hookledger.fulfillments WHERE id = o.id)`,
  ids: sql`ARRAY[o.id]`,
  parts: sql`o.key || ARRAY(SELECT object_key FROM hookledger.links WHERE kind = 'purchase' AND term = ANY(ARRAY(
    SELECT unnest(ARRAY[session_id, invoice_id]) FROM hookledger.fulfillments WHERE id = o.id
    UNION SELECT o.data ->> 'payment_intent'
    UNION SELECT jsonb_path_query(o.data, '$.payments.data[*].payment.payment_intent') #>> '{}')))`,
  load: async (db, keys) => byKey(keys, await loadFulfillments(db, idsOf(keys))),
  keyFor: (id) => keyOf({ id, type: refForId(id)?.type === "invoice" ? "invoice" : "checkout.session", account: "" }),
  isObject: false,
};

export function subjectsOf(check: TeamCheck): CheckSubjects {
  if (check.type === "customer_state") return CUSTOMERS;
  if (check.type === "fulfillment") return FULFILLMENTS;
  const { type } = check;
  return {
    isSubject: sql`o.type = ${type}`,
    ids: sql`ARRAY[o.id]`,
    parts: sql`ARRAY[o.key]`,
    async load(db, keys) {
      const where = { key: { in: keys }, deleted: false };
      const objects = await db.mirroredObject.findMany({ where, select: { key: true, data: true } });
      return new Map(objects.map(({ key, data }) => [key, data as object]));
    },
    keyFor: (id) => keyOf({ id, type, account: "" }),
    isObject: true,
  };
}
