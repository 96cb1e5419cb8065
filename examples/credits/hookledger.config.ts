import { defineConfig, type Fulfillment, onFulfillment } from "hookledger";
import { db, notify, setGrant } from "./wallet.ts";

/** By the lookup key of the price. */
const CREDITS = new Map([
  ["credits_small", 100],
  ["credits_large", 1000],
]);

function creditsBought({ lineItems }: Fulfillment): number {
  // A line below zero gives back the unused time of a plan, and grants nothing.
  const bought = lineItems.filter(({ amount }) => amount >= 0);
  return bought.reduce((sum, line) => sum + (CREDITS.get(line.lookupKey ?? "") ?? 0) * (line.quantity ?? 1), 0);
}

/** A refund takes back its share, also one that failed and has yet to be paid another way. */
function creditsKept(fulfillment: Fulfillment): number {
  const { state, amountPaid, amountFromBalance, amountRefunded, amountOwed } = fulfillment;
  if (state === "reversed") return 0;
  const [bought, worth] = [creditsBought(fulfillment), amountPaid + amountFromBalance];
  return Math.floor(worth > 0 ? (bought * (worth - amountRefunded - amountOwed)) / worth : bought);
}

export default defineConfig({
  handlers: [
    onFulfillment("credits", async ({ fulfillment, once, within }) => {
      const { id, revision, cause, clientReferenceId, customerId } = fulfillment;
      const owner = clientReferenceId ?? customerId;
      if (!owner || creditsBought(fulfillment) === 0) return "No credits were bought";

      // What the purchase is worth now, and not a difference, so it is right whichever runs came before.
      const credits = creditsKept(fulfillment);
      await within(db).write("grant", (tx) => setGrant(tx, id, owner, credits));
      // One message for each change. The revision never repeats, as the state does when a dispute is won.
      await once(`${id}:${revision}`, { owner, cause, credits }, notify);
      return `Worth ${credits} credits`;
    }),
  ],
});
