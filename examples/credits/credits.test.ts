import { startHarness } from "hookledger/testing";
import { expect, onTestFinished, test } from "vitest";
import config from "./hookledger.config.ts";
import { creditsGranted, messages } from "./wallet.ts";

test("credits follow a purchase through a partial refund, a dispute and its win", async () => {
  const { business, deliver, close } = await startHarness(config);
  onTestFinished(close);
  const price = business.createPrice({ lookupKey: "credits_large", amount: 5000, interval: null });

  const { charge } = business.checkout({ price, quantity: 2, clientReferenceId: "user_7" });
  await deliver();
  expect(creditsGranted("user_7")).toBe(2000);

  business.refund(charge, { amount: 2500 });
  await deliver();
  expect(creditsGranted("user_7")).toBe(1500);

  const dispute = business.dispute(charge);
  await deliver();
  expect(creditsGranted("user_7")).toBe(0);

  business.closeDispute(dispute, "won");
  await deliver();
  expect(creditsGranted("user_7")).toBe(1500);
  expect([...messages.values()].map(({ cause }) => cause)).toEqual([
    "paid",
    "partial_refund",
    "dispute",
    "dispute_won",
  ]);
});
