import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decide } from "../../lib/pipeline/billing/decide.ts";
import { lineItemsOf } from "../../lib/pipeline/billing/line-items.ts";
import { NO_MONEY } from "../../lib/pipeline/billing/money.ts";
import { purchasesOf, sumOf } from "../../lib/pipeline/billing/purchase.ts";

const folder = `${process.env.STRIPE_FIXTURES_DIR}/recorded`;
const TYPES = ["invoice", "charge", "refund", "credit_note"];

/** The last state of each object in a recorded flow, expanded ones included. */
function objectsIn(file) {
  const objects = new Map();
  JSON.parse(readFileSync(`${folder}/${file}`, "utf8"), (_, value) => {
    // An invoice that is embedded in another object comes without its payments.
    if (TYPES.includes(value?.object)) objects.set(value.id, { ...objects.get(value.id), ...value });
    return value;
  });
  return [...objects.values()];
}

function decisions(objects) {
  const purchases = purchasesOf(objects.map((data) => ({ key: data.id, data, readWatermark: 0 })));
  return purchases.flatMap(
    ({ members }) => decide(members, { hasShipped: true, wasInvoicePaid: false, money: NO_MONEY }) ?? [],
  );
}

/** These flows were paid without Checkout, so a session is put around their payment. */
function sessionFor(objects) {
  const { payment_intent, amount } = objects.find(({ object }) => object === "charge");
  const paid = { status: "complete", payment_status: "paid", amount_total: amount };
  return { id: "cs_1", object: "checkout.session", payment_intent, ...paid };
}

describe.skipIf(!process.env.STRIPE_FIXTURES_DIR)("in Stripe's recorded replies", () => {
  test.for([
    ["discounts", [[950, 0]]],
    ["credit-note-with-tax", [[2500, 500]]],
    ["trial", [[0, 0]]],
    [
      "swap-and-reset-cycle",
      [
        [2500, 0],
        [22_500, 0],
      ],
    ],
    ["manual-capture", [[2900, 0]]],
    ["partial-refunds", [[3000, 1500]]],
  ])("%s is fulfilled, with what was paid and refunded", ([flow, amounts]) => {
    const objects = objectsIn(`${flow}.json`);
    if (!objects.some(({ object }) => object === "invoice")) objects.push(sessionFor(objects));
    expect(decisions(objects)).toMatchObject(
      amounts.map(([amountPaid, amountRefunded]) => ({
        state: "fulfilled",
        amountPaid,
        amountRefunded,
        amountOwed: 0,
      })),
    );
  });

  test("every invoice's lines add up to its total", () => {
    const invoices = readdirSync(folder)
      .flatMap((file) => (file.endsWith(".json") ? objectsIn(file) : []))
      .filter(({ object }) => object === "invoice");
    expect(invoices.length).toBeGreaterThan(10);
    for (const invoice of invoices) expect(sumOf(lineItemsOf(invoice), "amount"), invoice.id).toBe(invoice.total);
  });
});
