import { expect, test } from "vitest";
import { onFulfillment } from "../../lib/index.ts";
import { startSystem } from "../support/system.ts";

test("two instances on two databases and two accounts work side by side in one process", async () => {
  const shops = await Promise.all(
    ["one", "two"].map(async (seed) => {
      const shipped = [];
      const ship = onFulfillment("ship", ({ fulfillment, once }) =>
        once(fulfillment.id, null, () => void shipped.push(fulfillment.id)),
      );
      return {
        shipped,
        system: await startSystem({ runner: "embedded", sim: { seed }, config: { handlers: [ship] } }),
      };
    }),
  );
  const bought = shops.map(({ system }) => system.business.checkout().session.id);
  await Promise.all(shops.map(({ system }) => system.deliver()));

  expect(shops.map(({ shipped }) => shipped)).toEqual([[bought[0]], [bought[1]]]);
  const accounts = await Promise.all(shops.map(({ system }) => system.db.installation.findFirstOrThrow()));
  expect(accounts[0].accountId).not.toBe(accounts[1].accountId);
});
