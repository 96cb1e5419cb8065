import { type Actor, requireRole } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import { refuseInput } from "../../core/input.ts";
import { plural } from "../../core/text/words.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { type Check, checkNow } from "../../pipeline/sync/check-now.ts";
import { readNow } from "../../pipeline/sync/read-now.ts";
import { customerOf, idAt, type StripeObject, textAt } from "../../stripe/object.ts";
import { entitlementsOf, keyOf, type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { joinIdsOf } from "../../stripe/purchase-ids.ts";
import { isRefused } from "../../stripe/read-errors.ts";
import { type Gathering, startGathering } from "./gather.ts";

/** `notes` are there when not all was read, or when something was found that the object's page does not show. */
export type Checked = Check & { notes?: string[] };

interface Look {
  changed: boolean;
  notes: string[];
}

/** A refund or a dispute changes the charge, and neither the invoice nor the session. */
const CUSTOMER_LISTS = ["subscription", "invoice", "checkout.session", "charge"];
const MAX_UNLISTED = 20;

async function checkEntitlements(pipeline: Pipeline, customer: ObjectRef): Promise<Look> {
  const ref = entitlementsOf(customer.id, customer.account);
  const type = "entitlements.active_entitlement";
  const request = {
    type,
    account: ref.account,
    path: OBJECT_TYPES.get(type)?.path ?? "",
    query: { customer: customer.id, limit: 1 },
  };
  const hadAny = (await pipeline.db.mirroredObject.count({ where: { key: keyOf(ref) } })) > 0;
  try {
    const reader = pipeline.stripe.reader({ purpose: "live", background: false });
    if (!hadAny && (await reader.get<{ data: unknown[] }>(request)).data.length === 0)
      return { changed: false, notes: [] };
    const { changed } = await readNow(pipeline, [ref], { cause: "check", background: false });
    return { changed: changed.length > 0, notes: [] };
  } catch (error) {
    if (!isRefused(error)) throw error;
    return { changed: false, notes: hadAny ? ["Stripe did not give their entitlements."] : [] };
  }
}

/** Stripe is asked what the customer has, since the events of any of it may be the missing ones. */
async function checkBelongings(pipeline: Pipeline, customer: ObjectRef): Promise<Look> {
  const gathering = await startGathering(pipeline, customer.account);
  const lists = CUSTOMER_LISTS.map((type) =>
    gathering.list(type, { customer: customer.id, status: type === "subscription" ? "all" : undefined }),
  );
  const listed = (await Promise.all(lists)).flat().map(({ id }) => id);
  const hasChanged = await gathering.commit();
  // What can still change, and lies beyond the lists or has been deleted.
  const unlisted = await pipeline.db.mirroredObject.findMany({
    where: {
      customerId: customer.id,
      id: { notIn: listed },
      deleted: false,
      OR: ["subscription", "invoice"].map((type) => ({ type, status: { notIn: OBJECT_TYPES.get(type)?.terminal } })),
    },
    select: { key: true },
    take: MAX_UNLISTED,
  });
  const rest = await readNow(
    pipeline,
    unlisted.map(({ key }) => refOf(key)),
    { cause: "check", background: false },
  );
  const entitlements = await checkEntitlements(pipeline, customer);
  return {
    changed: hasChanged || rest.changed.length > 0 || entitlements.changed,
    notes: [...gathering.notes, ...entitlements.notes],
  };
}

/** From any part of a purchase to its payments, and from each payment to what it paid for. Returns its sessions. */
async function gatherPurchase(gathering: Gathering, part: StripeObject): Promise<StripeObject[]> {
  const invoiceId = part.object === "invoice" ? part.id : idAt(part, "invoice");
  const invoices = invoiceId && invoiceId !== part.id ? await gathering.find("invoice", "id", invoiceId) : [];
  const payments = distinct([part, ...invoices].flatMap(joinIdsOf)).filter((id) => /^(pi|ch|py)_/.test(id));
  const parts = payments.flatMap((id) =>
    id.startsWith("pi_")
      ? [
          gathering.find("payment_intent", "id", id),
          ...distinct(["charge", "checkout.session", invoiceId ? null : "invoice"]).map((type) =>
            gathering.find(type, "payment_intent", id),
          ),
        ]
      : gathering.find("charge", "id", id),
  );
  return [part, ...(await Promise.all(parts)).flat()].filter(({ object }) => object === "checkout.session");
}

async function checkPurchase(pipeline: Pipeline, part: StripeObject, account: string): Promise<Look> {
  const gathering = await startGathering(pipeline, account);
  const [session] = await gatherPurchase(gathering, part);
  // Only their address ties a guest's purchases together.
  const address = customerOf(part) ? null : textAt(session, "customer_details.email");
  const theirs = address
    ? await gathering.list("checkout.session", { "customer_details[email]": address, status: "complete" })
    : [];
  const others = theirs.filter(({ id }) => id !== session?.id).length;
  const changed = await gathering.commit();
  const hint = others > 0 ? [`This address has ${plural(others, "other purchase")}, which a search for it shows.`] : [];
  return { changed, notes: [...gathering.notes, ...hint] };
}

async function checkRest(pipeline: Pipeline, ref: ObjectRef): Promise<Look> {
  const { data } = await pipeline.db.mirroredObject.findUniqueOrThrow({ where: { key: keyOf(ref) } });
  const object = data as StripeObject;
  const id = ref.type === "customer" ? ref.id : ref.type === "subscription" ? customerOf(object) : null;
  if (id) return checkBelongings(pipeline, { id, type: "customer", account: ref.account });
  return joinIdsOf(object).length > 0 ? checkPurchase(pipeline, object, ref.account) : { changed: false, notes: [] };
}

/** Reads an object from Stripe now, with the objects that the answer on its page rests on. */
export async function checkObject(pipeline: Pipeline, actor: Actor, key: string): Promise<Checked> {
  requireRole(actor, "support");
  const ref = refOf(key);
  if (!ref.id || !/^[\w.]+$/.test(ref.type) || !/^(acct_\w+)?$/.test(ref.account) || key.length > 700)
    refuseInput("That names no Stripe object.");
  const own = await checkNow(pipeline, actor, ref);
  if (own.outcome === "missing") return own;
  const { changed, notes } = await checkRest(pipeline, ref);
  return { outcome: changed ? "changed" : own.outcome, ...(notes.length > 0 && { notes }) };
}

export function describeCheck({ outcome, notes }: Checked): string {
  const unchanged = notes ? "No difference in what was read." : "Checked. It matches Stripe.";
  return [
    outcome === "changed" ? "Stripe had changes, and the mirror now has them." : unchanged,
    ...(notes ?? []),
  ].join(" ");
}
