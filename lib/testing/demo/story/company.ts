import type Stripe from "stripe";
import type { Simulator } from "../../simulator/index.ts";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** How many days ago each subscribed. */
const SUBSCRIBERS = {
  "Alder Works": 34.1,
  "Birch Labs": 31.75,
  "Cedar Freight": 31.6,
  "Dune Studio": 31.4,
  "Ember Books": 20,
  "Fjord Coffee": 31.2,
  "Gorse Media": 12,
};

/** What the shop had in Stripe before it installed Hookledger. */
export interface Company {
  subscriptions: Record<keyof typeof SUBSCRIBERS, Stripe.Subscription>;
  /** One-time prices, in several currencies. */
  licences: Stripe.Price[];
  /** The edition that the licence server will run out of. */
  studio: Stripe.Price;
}

export function addressOf(company: string): string {
  return `billing@${company.toLowerCase().replace(" ", "-")}.example.com`;
}

/** Runs `action` with the simulator's clock some seconds back. */
export function ago<T>({ clock }: Simulator, seconds: number, action: () => T): T {
  return clock.at(clock.now() - seconds, action);
}

export function foundCompany(simulator: Simulator): Company {
  const { business } = simulator;
  const today = simulator.clock.now();
  const found = (): Company => {
    const team = business.createPrice({
      product: business.createProduct({ name: "Team plan" }),
      amount: 4900,
      lookupKey: "team_monthly",
    });
    const desktop = business.createProduct({ name: "Desktop licence" });
    const licences = Object.entries({ usd: 12_000, eur: 11_000, jpy: 18_000 }).map(([currency, amount]) =>
      business.createPrice({ product: desktop, amount, currency, interval: null }),
    );
    const studio = business.createPrice({
      product: business.createProduct({ name: "Studio licence" }),
      amount: 48_000,
      interval: null,
    });
    const subscriptions = Object.entries(SUBSCRIBERS).map(([name, days], index) =>
      simulator.clock.at(today - Math.round(days * DAY), () => {
        const customer = business.createCustomer({
          name,
          email: addressOf(name),
          metadata: { workspace: `ws-${2041 + index}` },
        });
        return [name, business.subscribe({ customer, price: team }).subscription];
      }),
    );
    return { subscriptions: Object.fromEntries(subscriptions), licences, studio };
  };
  return simulator.quietly(() => ago(simulator, 60 * DAY, found));
}
