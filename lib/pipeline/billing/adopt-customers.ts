import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { customerOf } from "../../stripe/object.ts";
import type { Purchase } from "./purchase.ts";

/** Refunds and disputes name no customer. They take their purchase's, so that they show on the customer's page. */
export async function adoptCustomers(tx: Queryable, purchases: Purchase[]): Promise<void> {
  const orphans = purchases.flatMap(({ members }) => {
    const [customerId] = distinct(members.map(({ data }) => customerOf(data)));
    const lacking = members.filter((member) => !member.customerId && !customerOf(member.data));
    return customerId ? lacking.map(({ key }) => ({ key, customerId })) : [];
  });
  if (orphans.length === 0) return;
  // One that another commit has locked is waiting for this purchase, and adopts its customer then.
  await tx.$executeRaw`
    WITH free AS (
      SELECT key, "customerId" FROM jsonb_to_recordset(${json(orphans)}::jsonb) AS (key text, "customerId" text)
      JOIN hookledger.objects o USING (key) WHERE o.customer_id IS NULL FOR UPDATE OF o SKIP LOCKED
    ), adopted AS (
      UPDATE hookledger.objects o SET customer_id = "customerId" FROM free WHERE o.key = free.key RETURNING o.id, o.customer_id
    )
    UPDATE hookledger.events e SET customer_id = a.customer_id FROM adopted a
    WHERE e.object_id = a.id AND e.customer_id IS NULL AND e.state IN ('processed', 'ignored')`;
}
