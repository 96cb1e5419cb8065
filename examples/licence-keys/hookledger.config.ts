import { defineConfig, onFulfillment } from "hookledger";
import { issue, setActive } from "./licences.ts";

export default defineConfig({
  handlers: [
    onFulfillment("issue-licence", async ({ fulfillment, erased, once, write }) => {
      const { id, state, reason, lineItems } = fulfillment;
      // Absolute state, so a dispute that is won turns the same keys on again.
      await write("active", () => setActive(id, state === "fulfilled"));
      if (state === "reversed") return `Licences turned off. ${reason}`;

      const lines = lineItems.map(({ productId, quantity }) => ({ productId, seats: quantity ?? 1 }));
      const keys = await once(id, lines, (input) => issue(id, input));
      // An erasure removes what `once` had stored.
      return erased ? "Licences turned on" : `${keys.length} issued`;
    }),
  ],
});
