import type { Destination } from "../../instance/project.ts";
import { confirmHolds } from "../deployment/holds.ts";
import type { Runtime } from "../../instance/instance.ts";
import { readOptionalList, WEBHOOK_ENDPOINTS } from "../../stripe/optional-list.ts";
import { createReader, type Reader } from "../../stripe/reader.ts";

function placeOf(address: string): string | null {
  const url = URL.parse(address);
  return url && url.origin + url.pathname.replace(/\/$/, "");
}

function addressed({ project }: Runtime): Destination[] {
  return project.consumers.flatMap((consumer) => (consumer.kind === "destination" && consumer.url ? [consumer] : []));
}

async function placesThatStripeSendsTo(reader: Reader): Promise<(string | null)[]> {
  const endpoints = await readOptionalList<{ url: string; status: string }>(reader, WEBHOOK_ENDPOINTS);
  return endpoints.filter(({ status }) => status === "enabled").map(({ url }) => placeOf(url));
}

/**
 * Notes which destinations Stripe itself delivers to, as it does while an app moves in or out. To us their events look
 * missed, and forwarding those would double them. Call it before taking in missed events.
 *
 * Once Stripe has turned to us, the first delivery since we last looked marks when it did.
 */
export async function noteDirectDelivery(runtime: Runtime, reader: Reader): Promise<void> {
  const destinations = addressed(runtime);
  if (destinations.length === 0) return;
  const places = await placesThatStripeSendsTo(reader);
  const direct = destinations.filter(({ url = "" }) => places.includes(placeOf(url))).map(({ name }) => name);
  await runtime.db.$executeRaw`
    UPDATE hookledger.consumers SET is_direct = name = ANY(${direct}::text[]), direct_until = CASE
      WHEN name = ANY(${direct}::text[]) THEN now()
      WHEN is_direct THEN coalesce((SELECT min(received_at) FROM hookledger.deliveries WHERE received_at > direct_until), direct_until)
      ELSE direct_until END
    WHERE name = ANY(${destinations.map(({ name }) => name)})`;
}

/** Looks once at each new destination, since Stripe may have turned to us before reconciliation first looks. */
export async function noteNewDestinations(runtime: Runtime): Promise<void> {
  const names = addressed(runtime).map(({ name }) => name);
  if (names.length === 0 || (await runtime.db.consumer.count({ where: { name: { in: names }, isDirect: null } })) === 0)
    return;
  const { everything: hold, stripeWaitMs } = await confirmHolds(runtime);
  if (hold || stripeWaitMs > 0) return;
  await noteDirectDelivery(runtime, createReader(runtime, { purpose: "setup", background: false }));
}
