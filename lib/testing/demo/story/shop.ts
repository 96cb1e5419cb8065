import { randomUUID } from "node:crypto";
import { once as listening } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { defineConfig, onEvent, onFulfillment, type ProjectConfig } from "../../../index.ts";
import { onCustomer } from "../../../pipeline/consumers/define.ts";
import type { CustomerState } from "../../../pipeline/customers/state.ts";

type Account = { hasAccess: boolean; plan: string | null };

/** A small software shop, whose own records are in memory. */
export interface Shop {
  config: ProjectConfig;
  /** Its table of accounts, by customer id. */
  accounts: Map<string, Account>;
  /** Prices for which its licence server has no keys. */
  soldOut: Set<string>;
  close(): void;
}

const CRM_SECRET = `whsec_${randomUUID().replaceAll("-", "")}`;

/** An ordinary Stripe endpoint, which does not know that it stands behind Hookledger. */
async function startCrm(): Promise<{ url: string; close(): void }> {
  const server = createServer(async (request, response) => {
    try {
      Stripe.webhooks.constructEvent(await text(request), String(request.headers["stripe-signature"]), CRM_SECRET);
    } catch {
      response.statusCode = 400;
    }
    response.end();
  });
  await listening(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => void server.close() };
}

function accountOf({ hasAccess, subscription }: CustomerState): Account {
  return { hasAccess, plan: (hasAccess && subscription?.items.data[0]?.price.lookup_key) || null };
}

export async function openShop(): Promise<Shop> {
  const accounts: Shop["accounts"] = new Map();
  const soldOut = new Set<string>();
  const licences = new Map<string, string>();
  const revoked = new Set<string>();
  const reminded = new Set<string>();
  const crm = await startCrm();
  const config = defineConfig({
    handlers: [
      onCustomer("sync-plan", async (customer) => {
        const { hasAccess, plan } = accountOf(customer);
        await customer.write("account", () => accounts.set(customer.customerId, { hasAccess, plan }));
        return hasAccess ? `Set the account to ${plan}` : "Switched the account off";
      }),
      onEvent("invoice.payment_failed", "dunning", async ({ current, once }) => {
        if (current.status !== "open") return "Already settled";
        const { id, attempt_count: attempt, customer_email: to } = current;
        await once(`${id}:attempt-${attempt}`, { to }, (_mail, key) => void reminded.add(key));
        return `Sent payment reminder ${attempt}`;
      }),
      onFulfillment("issue-licence", async ({ fulfillment: { id, state, lineItems }, once, write }) => {
        await write("revoked", () => (state === "reversed" ? revoked.add(id) : revoked.delete(id)));
        if (state === "reversed") return "Revoked the licence";
        await once(id, { id }, () => {
          if (lineItems.some(({ priceId }) => soldOut.has(priceId ?? ""))) {
            throw new Error("The licence server answered 503: no keys left for this edition");
          }
          licences.set(id, randomUUID());
        });
        return "Issued a licence";
      }),
    ],
    forward: [{ name: "crm", url: crm.url, secret: CRM_SECRET, types: ["customer.subscription.deleted"] }],
    checks: [
      {
        name: "accounts",
        type: "customer_state",
        rows: () => [...accounts].map(([id, account]) => ({ id, ...account })),
        expect: accountOf,
      },
    ],
  });
  return { config, accounts, soldOut, close: crm.close };
}
