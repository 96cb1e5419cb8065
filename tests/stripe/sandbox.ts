import { createStripeClient } from "../../lib/stripe/client.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";

/** A Stripe sandbox if STRIPE_SANDBOX_KEY is set, and otherwise the simulator. */
export async function openSandbox(sandboxKey = process.env.STRIPE_SANDBOX_KEY?.trim()) {
  if (sandboxKey && !sandboxKey.startsWith("sk_test_")) {
    throw new Error(
      "STRIPE_SANDBOX_KEY: use a sandbox's secret key (sk_test_…). These tests create and delete objects.",
    );
  }
  const sim = sandboxKey ? undefined : await startSimulator();
  const stripe = createStripeClient(sandboxKey || sim.secretKey, sim?.url);
  const leftovers: (() => Promise<unknown>)[] = [];

  async function customer() {
    const made = await stripe.customers.create({ name: "Hookledger test" });
    leftovers.push(() => stripe.customers.del(made.id));
    return made;
  }

  async function product() {
    const made = await stripe.products.create({ name: "Hookledger test" });
    leftovers.push(() => stripe.products.update(made.id, { active: false }));
    return made;
  }

  async function subscriber() {
    const { id } = await customer();
    const card = await stripe.paymentMethods.attach("pm_card_visa", { customer: id });
    const monthly = { currency: "usd", unit_amount: 2000, recurring: { interval: "month" } } as const;
    const price = await stripe.prices.create({ product: (await product()).id, ...monthly });
    const items = [{ price: price.id }];
    const subscription = await stripe.subscriptions.create({ customer: id, default_payment_method: card.id, items });
    return { customer: id, card, price, subscription };
  }

  async function close() {
    // Some tests delete what they made, so a 404 is expected here.
    for (const remove of leftovers) await remove().catch((error) => error.statusCode === 404 || Promise.reject(error));
    await sim?.close();
  }

  return { stripe, customer, product, subscriber, close };
}
