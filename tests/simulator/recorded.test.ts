import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { isPreBasil } from "../../lib/testing/simulator/state/pre-basil.ts";
import { sdk } from "../support/sdk-types.ts";
import { start } from "./start.ts";

const fixtures = process.env.STRIPE_FIXTURES_DIR;

/** Stripe's last reply of a type, in a status, within a recorded flow. */
function recorded(flow: string, type: string, status?: string) {
  return JSON.parse(readFileSync(`${fixtures}/recorded/${flow}.json`, "utf8"))
    .filter(({ apiVersion }) => !isPreBasil(apiVersion))
    .flatMap(({ reply }) => reply.data ?? reply)
    .findLast((reply) => reply.object === type && reply.status === status);
}

const paymentOf = ({ invoice }) => invoice.payments.data[0];

/** A recorded flow, and the simulator's object that should stand as Stripe's did. */
const FLOWS: [flow: string, make: (business) => { id: string }][] = [
  ["change-quantity", (business) => business.subscribe().subscription],
  ["change-quantity", (business) => business.subscribe().invoice],
  ["change-quantity", (business) => paymentOf(business.subscribe())],
  ["change-quantity", (business) => business.subscribe().paymentIntent],
  ["change-quantity", (business) => business.subscribe().charge],
  ["trial", (business) => business.subscribe({ trialDays: 14 }).subscription],
  ["one-off-invoice", (business) => business.createInvoice({ draft: true })],
  ["one-off-invoice", (business) => business.payInvoice(business.createInvoice()).invoice],
  ["partial-refunds", (business) => business.refund(business.checkout().charge, { amount: 500 })],
  ["credit-note-with-tax", (business) => business.createCreditNote(business.subscribe().invoice, { amount: 500 })],
  ["needs-authentication", (business) => business.subscribe({ needsConfirmation: true }).paymentIntent],
];

const STATE = /^(status|type|attempt_count|billing_reason|collection_method|confirmation_method)$/;
const kindOf = (value: unknown): string => (Array.isArray(value) ? "array" : typeof value);

function differences(real, ours, path: string): string[] {
  return Object.entries(real).flatMap(([name, value]) => {
    const [mine, at] = [ours[name], `${path}.${name}`];
    if (value === null || mine === null || mine === undefined) return [];
    // The recorded requests expand links, which the simulator gives as ids unless it is asked to.
    if (typeof mine === "string" && value.id) return [];
    if (kindOf(mine) !== kindOf(value)) return `${at} is a ${kindOf(mine)}, and was a ${kindOf(value)}`;
    return typeof value === "object" ? differences(value, mine, at) : [];
  });
}

describe.skipIf(!fixtures)("beside Stripe's recorded replies", () => {
  test("the same steps give the same fields, kinds of value and state", async () => {
    const { sim, business, stripe } = await start();
    const found = [];
    for (const [flow, make] of FLOWS) {
      const { id } = make(business);
      const { object: type } = sim.get(id);
      const ours = await stripe.rawRequest("GET", `${OBJECT_TYPES.get(type).path}/${id}`);
      const real = recorded(flow, type, ours.status);
      expect(real, `a ${ours.status} ${type} in ${flow}`).toBeDefined();
      const isSent = (name) => sdk.objects.get(type).getProperty(name) && real[name]?.object !== "list";
      const isState = (name) => STATE.test(name) || typeof real[name] === "boolean";
      const names = Object.keys(real).filter(isSent);
      found.push(
        ...names.filter((name) => !(name in ours)).map((name) => `${type}.${name} is missing`),
        ...names
          .filter((name) => isState(name) && ours[name] !== real[name])
          .map((name) => `${flow}: ${type}.${name} is ${ours[name]}, and was ${real[name]}`),
        ...differences(real, ours, type),
      );
    }
    expect(found).toEqual([]);
  });

  test("every recorded read is at an address that the simulator has", async () => {
    const { stripe } = await start();
    const requests = readdirSync(`${fixtures}/recorded`)
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) =>
        JSON.parse(readFileSync(`${fixtures}/recorded/${name}`, "utf8")).map(({ request }) => request),
      );
    const reads = new Set(requests.filter((request) => request.startsWith("GET ")));
    expect(reads.size).toBeGreaterThan(10);
    for (const request of reads) {
      const answer = await stripe.rawRequest(...request.split(" ")).catch((error) => error);
      expect(answer.code ?? answer.object, request).toMatch(/^(resource_missing|list)$/);
    }
  });
});
