import { groupBy } from "../../core/collections.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { idAt, type StripeObject } from "../../stripe/object.ts";
import type { ObjectRef } from "../../stripe/object-ref.ts";
import { listObjects, retrieve, retrievePath } from "../../stripe/read-objects.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { Lookup } from "../billing/parts.ts";
import { listWhileItPays, WORTH_A_PAGE } from "./list-windows.ts";

/** Turns the errors with these codes into an empty answer. */
function noneIf(...codes: string[]): (error: unknown) => StripeObject[] {
  return (error) => {
    if (isHookledgerError(error, ...codes)) return [];
    throw error;
  };
}

function byId(reader: Reader, ref: ObjectRef): Promise<StripeObject[]> {
  return retrieve(reader, ref, retrievePath(ref) ?? "").then((object) => [object], noneIf("not_found"));
}

/** A payment does not name its invoice. The invoice payment between them names both. */
async function invoicesPaidBy(reader: Reader, account: string, paymentIntent: string): Promise<StripeObject[]> {
  const query = { "payment[type]": "payment_intent", "payment[payment_intent]": paymentIntent };
  const payments = await listObjects(reader, "invoice_payment", account, query).then(
    ({ data }) => data.filter((payment) => idAt(payment, "payment.payment_intent") === paymentIntent),
    noneIf("not_found", "stripe_refused"),
  );
  const id = idAt(
    payments.find(({ status }) => status === "paid"),
    "invoice",
  );
  return id ? byId(reader, { id, type: "invoice", account }) : [];
}

async function find(reader: Reader, account: string, { type, field, value }: Lookup): Promise<StripeObject[]> {
  if (field === "id") return byId(reader, { id: value, type, account });
  if (type === "invoice") return invoicesPaidBy(reader, account, value);
  const listed = await listObjects(reader, type, account, { [field]: value }).then(
    ({ data }) => data.filter((object) => idAt(object, field) === value),
    noneIf("not_found", "stripe_refused"),
  );
  if (listed.length > 0 || type !== "charge") return listed;
  // A list that shows no charge is no proof that nothing was refunded. The payment intent names its charge too.
  const [intent] = await byId(reader, { id: value, type: "payment_intent", account });
  const id = idAt(intent, "latest_charge");
  return id ? byId(reader, { id, type, account }) : [];
}

export async function lookUp(reader: Reader, account: string, lookup: Lookup): Promise<StripeObject[]> {
  const finding = find(reader, account, lookup);
  const found = await (lookup.optional ? finding.catch(noneIf("permission_missing")) : finding);
  return found.filter(lookup.accepts ?? (() => true));
}

/** Answers what it can of many lookups of one kind from one list over the time that they span, by their values. */
export async function lookUpTogether(
  reader: Reader,
  account: string,
  lookups: [Lookup, ...Lookup[]],
): Promise<Map<string, StripeObject[]>> {
  const { type, field } = lookups[0];
  const spans = lookups.flatMap(({ span }) => span ?? []);
  if (lookups.length < WORTH_A_PAGE || spans.length < lookups.length) return new Map();
  const byValue = new Map(lookups.map((lookup) => [lookup.value, lookup]));
  const valueIn = (object: StripeObject): string => idAt(object, field) ?? "";
  const { objects, complete } = await listWhileItPays(reader, {
    type,
    account,
    query: {
      "created[gte]": Math.min(...spans.map(({ from }) => from)),
      "created[lte]": Math.max(...spans.map(({ to }) => to)),
    },
    count: lookups.length,
    isWanted(object) {
      const lookup = byValue.get(valueIn(object));
      return lookup !== undefined && (lookup.accepts?.(object) ?? true);
    },
  }).catch(() => ({ objects: [], complete: false }));
  const answers = new Map<string, StripeObject[]>(groupBy(objects, valueIn));
  for (const { value, optional } of lookups) if (complete && optional && !answers.has(value)) answers.set(value, []);
  return answers;
}
