import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { reason, startRuns } from "../runs/support.ts";
import { startShop } from "../support/shop.ts";
import { engineer } from "../support/system.ts";

/** The events and the permissions of docs/connecting-stripe.md. */
export const DOCUMENTED_EVENTS = [
  ...["created", "updated", "deleted"].flatMap((action) => [`customer.${action}`, `customer.subscription.${action}`]),
  ...["completed", "async_payment_succeeded", "async_payment_failed"].map((action) => `checkout.session.${action}`),
  ...["refunded", "captured", "failed", "dispute.created", "dispute.closed"].map((action) => `charge.${action}`),
  ...["invoice.paid", "invoice.payment_failed", "payment_intent.canceled"],
  "entitlements.active_entitlement_summary.updated",
];
export const DOCUMENTED_PERMISSIONS = [
  ...["event", "webhook_endpoint", "customer", "subscription", "invoice", "invoice_payment", "checkout.session"],
  ...["payment_intent", "charge", "refund", "dispute"],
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
    backfill: (input = {}) => system.finish(startBackfill(system.instance, engineer, { reason, ...input })),
    alerts: async () => (await system.db.alert.findMany()).map(({ kind }) => kind),
    noise: async () => ({
      findings: (await system.findings()).map(({ objectId, kind, differences }) => [objectId, kind, differences]),
      corrections: corrections(),
    }),
  });
}

export const SILENCE = { findings: [], corrections: [] };
