import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { formatTime } from "../../core/text/times.ts";
import type { Difference } from "../../pipeline/mirror/differences.ts";
import { textAt } from "../../stripe/object.ts";
import { entitlementsOf, keyOf, type ObjectRef } from "../../stripe/object-ref.ts";
import { type Fact, fact } from "./fact.ts";
import { namesInWords } from "./plans.ts";

const SHOWN = 20;

export interface Entitlements {
  /** A sentence on what the customer holds. */
  held: string | null;
  /** What they have lost since the given time, and not got back. */
  lost: Fact | null;
}

/** A list is compared by position, so a key leaves it either with its whole entry or by being overwritten. */
function keysBefore(differences: unknown): string[] {
  return distinct(
    (differences as Difference[]).map(({ path, before }) =>
      path.endsWith(".lookup_key") && typeof before === "string" ? before : textAt(before, "lookup_key"),
    ),
  );
}

export async function readEntitlements(
  db: Queryable,
  customer: ObjectRef,
  since: Date,
  now: Date,
): Promise<Entitlements> {
  const key = keyOf(entitlementsOf(customer.id, customer.account));
  const [rows, changes] = await Promise.all([
    db.entitlement.findMany({ where: { customerId: customer.id }, orderBy: { lookupKey: "asc" } }),
    db.change.findMany({ where: { objectKey: key, at: { gt: since } }, orderBy: { id: "desc" }, take: SHOWN }),
  ]);
  const keys = rows.map(({ lookupKey }) => lookupKey);
  const losses = changes
    .map(({ at, differences }) => ({ at, gone: keysBefore(differences).filter((one) => !keys.includes(one)) }))
    .filter(({ gone }) => gone.length > 0);
  const held =
    keys.length > 0 ? `Entitled to ${keys.slice(0, SHOWN).join(", ")}${keys.length > SHOWN ? " and more" : ""}.` : null;
  if (!losses[0]) return { held, lost: null };
  const names = namesInWords(losses.flatMap(({ gone }) => gone));
  const lost = fact("warn", `No longer entitled to ${names}, as seen on ${formatTime(losses[0].at, now)}.`);
  return { held, lost: { ...lost, clues: [{ key, types: ["entitlements.active_entitlement_summary.updated"] }] } };
}
