import { defineConfig, onCustomer } from "hookledger";

/** Stands for your own table, with one row for each customer. */
export const plans = new Map<string, string>();

export default defineConfig({
  handlers: [
    onCustomer("sync-plan", async ({ customerId, hasAccess, subscription, write }) => {
      // A customer can have several subscriptions. This is the one that decides.
      const plan = (hasAccess && subscription?.items.data[0]?.price.lookup_key) || "free";
      await write("plan", () => plans.set(customerId, plan));
      return `On the ${plan} plan`;
    }),
  ],
});
