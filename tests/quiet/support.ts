import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { reason, startRuns } from "../runs/support.ts";
import { startShop } from "../support/shop.ts";
import { engineer } from "../support/system.ts";

const manual = readFileSync(new URL("../../docs/connecting-stripe.md", import.meta.url), "utf8");
const table = manual.slice(manual.indexOf("| For | Select |"), manual.indexOf("| Your handlers"));

/** The event types that the manual says to select. In its table, `.updated` goes on from the name before it. */
export const DOCUMENTED_EVENTS: string[] = [];
for (const [, name] of table.matchAll(/`([\w.]+)`/g))
  DOCUMENTED_EVENTS.push(name.startsWith(".") ? DOCUMENTED_EVENTS.at(-1).replace(/\.\w+$/, name) : name);

export const DOCUMENTED_PERMISSIONS = [
  ...["event", "webhook_endpoint", "customer", "subscription", "invoice", "invoice_payment", "checkout.session"],
  ...["payment_intent", "charge", "refund", "dispute", "credit_note", "price"],
];

/** The product with an app behind it, and what either has had to say. */
export async function startWithShop({ handlers = [], ...options } = {}) {
  const shop = await startShop();
  const config = { handlers, forward: [{ name: "shop", url: shop.url, secret: shop.secret }] };
  const system = await startRuns({ config, ...options });
  const corrections = () =>
    shop.events.filter(({ hookledger }) => hookledger?.correction).map(({ type, data }) => [type, data.object.id]);
  return Object.assign(system, {
    shop,
    corrections,
    /** Delivers with signatures by the simulator's clock, which `pass` has moved. */
    async deliverAhead() {
      for (const event of system.endpoint.take()) {
        const { body, headers } = system.endpoint.sign(event, { timestamp: Math.floor(system.sim.clock.now()) });
        expect(await system.send(body, headers)).toBe(200);
      }
      await system.settle();
    },
    backfill: (input = {}) => system.finish(startBackfill(system.instance, engineer, { reason, ...input })),
    alerts: async () => (await system.db.alert.findMany()).map(({ kind }) => kind),
    noise: async () => ({
      findings: (await system.findings()).map(({ objectId, kind, differences }) => [objectId, kind, differences]),
      corrections: corrections(),
    }),
  });
}

export const SILENCE = { findings: [], corrections: [] };
