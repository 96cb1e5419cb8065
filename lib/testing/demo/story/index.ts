import type { Story } from "../stage.ts";
import { carryOn, play } from "./acts.ts";
import { addressOf, type Company } from "./company.ts";
import { openShop } from "./shop.ts";

export async function createStory(): Promise<Story> {
  const shop = await openShop();
  let company: Company;
  return {
    config: shop.config,
    environment: {
      HOOKLEDGER_PAST_DUE_GRACE_DAYS: "4",
      HOOKLEDGER_MAX_ATTEMPTS: "3",
      HOOKLEDGER_IN_FLIGHT_SECONDS: "1",
      HOOKLEDGER_RETRY_SECONDS: "0.1",
    },
    tour: [
      `Search for ${addressOf("Alder Works")} to see why they lost access,`,
      `and for ${addressOf("Heath Games")}, who paid and got no licence.`,
      "Failures, Drift and Runs show a failing handler, a table that disagrees with Stripe, and a repaired outage.",
    ],
    async play(stage) {
      company = await play(stage, shop);
    },
    carryOn: (stage) => carryOn(stage, company),
    close: async () => shop.close(),
  };
}
