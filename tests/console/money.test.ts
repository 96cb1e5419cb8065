import { expect, test } from "vitest";
import { fieldChanges } from "../../lib/inspect/views/field-changes.ts";
import { moneyAt } from "../../lib/stripe/money/amounts.ts";
import { formatMoney } from "../../lib/stripe/money/format.ts";

test.each([
  [4900, "usd", "$49.00"],
  [-150, "eur", "-€1.50"],
  [5, "gbp", "£0.05"],
  [4900, "jpy", "¥4,900"],
  [4900, "KRW", "₩4,900"],
  [4900, "mga", "MGA 4,900"],
  [12_345, "kwd", "KWD 12.345"],
  [500_000, "isk", "ISK 5,000"],
  [500_000, "ugx", "UGX 5,000"],
  [123_456, "huf", "HUF 1,234.56"],
  [150_000, "idr", "IDR 1,500"],
  [150_050, "cop", "COP 1,500.50"],
  [10_000, "twd", "NT$100.00"],
  [1050, "usdc", "10.50 USDC"],
  [9_007_199_254_740_993n, "usd", "$90,071,992,547,409.93"],
])("%s in %s reads %s", (amount, currency, written) => {
  expect(formatMoney(amount, currency).replace("\u00a0", " ")).toBe(written);
});

test("a free order is worth nothing, not its next field", () => {
  expect(moneyAt({ currency: "usd", total: 0, amount: 500 })).toBe("$0.00");
});

test("a changed amount is money and a changed time is a time, but metadata stays as it was typed", () => {
  const differences = [
    { path: "amount_paid", before: 0, after: 4900 },
    { path: "attempt_count", before: 1, after: 2 },
    { path: "metadata.amount", after: "100" },
    { path: "status_transitions.paid_at", before: null, after: 1_798_761_600 },
    { path: "status", before: "open", after: "paid" },
  ];
  expect(fieldChanges(differences, "jpy")).toEqual([
    { path: "status", before: "open", after: "paid" },
    { path: "amount_paid", before: "¥0", after: "¥4,900" },
    { path: "attempt_count", before: "1", after: "2" },
    { path: "metadata.amount", before: null, after: "100" },
    { path: "status_transitions.paid_at", before: null, after: "2027-01-01 00:00:00 UTC" },
  ]);
});
