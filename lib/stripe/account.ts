import type Stripe from "stripe";
import type { Core } from "../core/core.ts";
import { fingerprint } from "../core/fingerprint.ts";
import type { StripeSettings } from "../core/settings/settings.ts";
import { requireStripeKey } from "../core/settings/settings.ts";
import { createStripeClient } from "./client.ts";
import type { RateBudget, Spending } from "./rate-budget.ts";
import { createRateBudget } from "./rate-budget.ts";
import { isRefused } from "./read-errors.ts";
import type { Reader } from "./reader.ts";
import { createReader } from "./reader.ts";
import { accountNamedBy } from "./refused-account.ts";

/** The Stripe account behind one key. */
export interface StripeAccount {
  /** For the team's handlers. Our own reads go through `reader`. */
  client: Stripe;
  livemode: boolean;
  keyFingerprint: string;
  reader(spending: Spending): Reader;
  budget: RateBudget;
  /** The account's id, once `identify` has learnt it. */
  readonly id: string | undefined;
  /** Asks Stripe whose key this is. */
  identify(): Promise<void>;
}

export function connectStripe(core: Core, settings: StripeSettings): StripeAccount {
  const client = createStripeClient(requireStripeKey(settings), settings.apiBase);
  const budget = createRateBudget(core, settings);
  const reader = (spending: Spending): Reader => createReader(core.db, client, budget, spending);
  let id: string | undefined;
  return {
    client,
    livemode: settings.livemode,
    keyFingerprint: fingerprint([settings.secretKey]),
    reader,
    budget,
    get id() {
      return id;
    },
    async identify() {
      try {
        const own = { type: "account", account: "", path: "/v1/account" };
        id = (await reader({ purpose: "setup", background: false }).get(own)).id;
      } catch (error) {
        if (!isRefused(error)) throw error;
        id = accountNamedBy(error);
      }
    },
  };
}
