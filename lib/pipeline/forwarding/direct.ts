import { readOptionalList, WEBHOOK_ENDPOINTS } from "../../stripe/optional-list.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { Destination } from "../consumers/consumer.ts";
import { confirmHolds } from "../deployment/holds.ts";
import type { Pipeline } from "../pipeline.ts";

function comparableUrl(address: string): string | null {
  const url = URL.parse(address);
  return url && url.origin + url.pathname.replace(/\/$/, "");
}

function addressed({ consumers }: Pipeline): Destination[] {
  return consumers.flatMap((consumer) => (consumer.kind === "destination" && consumer.url ? [consumer] : []));
}

async function urlsThatStripeSendsTo(reader: Reader): Promise<(string | null)[]> {
  const endpoints = await readOptionalList<{ url: string; status: string }>(reader, WEBHOOK_ENDPOINTS);
  return endpoints.filter(({ status }) => status === "enabled").map(({ url }) => comparableUrl(url));
}

/**
 * Notes which destinations Stripe itself delivers to, as it does while an app moves in or out. To us their events look
 * missed, and forwarding those would double them. Call it before taking in missed events.
 *
 * Once Stripe has turned to us, the first delivery since we last looked marks when it did.
 */
export async function noteDirectDelivery(pipeline: Pipeline, reader: Reader): Promise<void> {
  const destinations = addressed(pipeline);
  if (destinations.length === 0) return;
  const urls = await urlsThatStripeSendsTo(reader);
  const direct = destinations.filter(({ url = "" }) => urls.includes(comparableUrl(url))).map(({ name }) => name);
  await pipeline.db.$executeRaw`
    UPDATE hookledger.consumers SET is_direct = name = ANY(${direct}::text[]), direct_until = CASE
      WHEN name = ANY(${direct}::text[]) THEN now()
      WHEN is_direct THEN coalesce((SELECT min(received_at) FROM hookledger.deliveries WHERE received_at > direct_until), direct_until)
      ELSE direct_until END
    WHERE name = ANY(${destinations.map(({ name }) => name)})`;
}

/** Looks once at each new destination, since Stripe may have turned to us before reconciliation first looks. */
export async function noteNewDestinations(pipeline: Pipeline): Promise<void> {
  const names = addressed(pipeline).map(({ name }) => name);
  if (
    names.length === 0 ||
    (await pipeline.db.consumer.count({ where: { name: { in: names }, isDirect: null } })) === 0
  )
    return;
  const { everything: hold, stripeWaitMs } = await confirmHolds(pipeline);
  if (hold || stripeWaitMs > 0) return;
  await noteDirectDelivery(pipeline, pipeline.stripe.reader({ purpose: "setup", background: false }));
}
