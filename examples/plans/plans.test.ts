import { startHarness } from "hookledger/testing";
import { expect, onTestFinished, test } from "vitest";
import config, { plans } from "./hookledger.config.ts";

test("a customer who starts a new subscription and cancels the old one is on the new plan", async () => {
  const { business, deliver, close } = await startHarness(config);
  onTestFinished(close);
  const customer = business.createCustomer();
  const subscribe = (lookupKey: string) =>
    business.subscribe({ customer, price: business.createPrice({ lookupKey }) }).subscription;

  const basic = subscribe("basic");
  await deliver();
  expect(plans.get(customer.id)).toBe("basic");

  const pro = subscribe("pro");
  business.cancel(basic);
  await deliver();
  expect(plans.get(customer.id)).toBe("pro");

  business.cancel(pro);
  await deliver();
  expect(plans.get(customer.id)).toBe("free");
});
