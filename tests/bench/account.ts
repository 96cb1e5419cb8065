import { startSimulator } from "../../lib/testing/simulator/index.ts";

export const DAY = 86_400;
const TWO_YEARS = 730 * DAY;

/** A live account of subscriptions made over two years. Each has a customer, an invoice, a payment and a charge. */
export async function openAccount(size: number) {
  const sim = await startSimulator({ livemode: true });
  const price = sim.quietly(() => sim.business.createPrice());
  const start = sim.clock.now() - TWO_YEARS - DAY;
  const subscribed = sim.quietly(() =>
    Array.from({ length: size }, (_, index) =>
      sim.clock.at(start + Math.floor((index * TWO_YEARS) / size), () => sim.business.subscribe({ price })),
    ),
  );
  const endpoint = sim.clock.at(start, () => sim.endpoint());
  const env = { STRIPE_API_BASE: sim.url, STRIPE_SECRET_KEY: sim.secretKey, STRIPE_WEBHOOK_SECRET: endpoint.secret };
  return { sim, endpoint, env, price, subscribed };
}
