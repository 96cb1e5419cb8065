import { startHarness } from "hookledger/testing";
import { expect, onTestFinished, test, vi } from "vitest";

test("credits follow a purchase through a partial refund, a dispute and its win", async () => {
  // The wallet connects when it is imported, so that waits until the harness has its database.
  const { business, deliver, replay, close } = await startHarness(async (databaseUrl) => {
    vi.stubEnv("DATABASE_URL", databaseUrl);
    return (await import("./hookledger.config.ts")).default;
  });
  const { balanceOf, messages, pool, SCHEMA } = await import("./wallet.ts");
  onTestFinished(() => pool.end().then(close));
  await pool.query(SCHEMA);
  const price = business.createPrice({ lookupKey: "credits_large", amount: 5000, interval: null });

  const { charge } = business.checkout({ price, quantity: 2, clientReferenceId: "user_7" });
  await deliver();
  expect(await balanceOf("user_7")).toBe(2000);

  business.refund(charge, { amount: 2500 });
  await deliver();
  expect(await balanceOf("user_7")).toBe(1500);

  const dispute = business.dispute(charge);
  await deliver();
  expect(await balanceOf("user_7")).toBe(0);

  business.closeDispute(dispute, "won");
  await deliver();
  await replay();
  expect(await balanceOf("user_7")).toBe(1500);
  expect([...messages.values()].map(({ cause }) => cause)).toEqual([
    "paid",
    "partial_refund",
    "dispute",
    "dispute_won",
  ]);
});
