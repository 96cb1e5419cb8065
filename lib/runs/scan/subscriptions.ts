import type { Queryable } from "../../core/db/client.ts";
import type { Envelope } from "../../pipeline/ledger/envelope.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { textAt } from "../../stripe/object.ts";
import { readOptionalList, WEBHOOK_ENDPOINTS } from "../../stripe/optional-list.ts";
import type { Batch } from "../engine/batch.ts";

/** An endpoint at Stripe whose address ends as our route's does. */
type Endpoint = {
  format: Envelope["format"];
  types: string[];
  /** It is for the events of connected accounts. */
  connect: boolean;
  /** It is at `HOOKLEDGER_URL`, so it is certainly ours. */
  certain: boolean;
};

interface Listed {
  enabled_events: string[];
  application?: string | null;
  event_payload?: string;
  events_from?: string[];
}

const CHECKPOINT = "endpoints";
const ROUTE = /\/api\/webhooks\/stripe\/?(\?|$)/;
/** Maximum age of the cached endpoint list in scheduled runs. The daily look back asks again, and finds what a change let slip. */
const KEEP_MS = 2 * 86_400_000;

/** Whether it is for connected accounts, for the account itself, or both. An organization's members are each the latter. */
function sidesOf({ events_from, application }: Listed): boolean[] {
  return events_from?.map((source) => /accounts$/.test(source)) ?? [Boolean(application)];
}

async function askStripe(batch: Batch): Promise<Endpoint[]> {
  const snapshot = await readOptionalList<Listed>(batch.reader, WEBHOOK_ENDPOINTS);
  const destinations = await readOptionalList<Listed>(batch.reader, {
    type: "webhook_endpoint",
    path: "/v2/core/event_destinations",
    query: { include: ["webhook_endpoint.url"] },
  });
  const origin = batch.pipeline.settings.server.url;
  const endpoints = [...snapshot, ...destinations.filter(({ event_payload }) => event_payload === "thin")].flatMap(
    (listed): Endpoint[] => {
      const url = textAt(listed, "url") ?? textAt(listed, "webhook_endpoint.url") ?? "";
      const format = listed.event_payload === "thin" ? "thin" : "snapshot";
      const certain = origin !== undefined && url.startsWith(`${origin}/`);
      if (!ROUTE.test(url)) return [];
      return sidesOf(listed).map((connect) => ({ format, types: listed.enabled_events, connect, certain }));
    },
  );
  return endpoints.filter(
    ({ format, certain }) => certain || !endpoints.some((other) => other.certain && other.format === format),
  );
}

async function rememberedEndpoints(db: Queryable): Promise<{ at: Date; endpoints: Endpoint[] } | null> {
  const row = await db.checkpoint.findUnique({ where: { name: CHECKPOINT } });
  return row && { at: row.at, endpoints: row.data as Endpoint[] };
}

/** Our endpoints, as Stripe describes them. */
export async function loadEndpoints(batch: Batch): Promise<Endpoint[]> {
  const { pipeline, run } = batch;
  const remembered = await rememberedEndpoints(pipeline.db);
  const keepMs = run.schedule && run.schedule !== "look-back" ? KEEP_MS : 0;
  if (remembered && remembered.at.getTime() >= run.startedAt.getTime() - keepMs) return remembered.endpoints;
  const endpoints = await askStripe(batch);
  const answer = { at: pipeline.now(), data: endpoints };
  await pipeline.db.checkpoint.upsert({
    where: { name: CHECKPOINT },
    create: { name: CHECKPOINT, ...answer },
    update: answer,
  });
  return endpoints;
}

/** By what Stripe last said of our endpoints, or else by whether any thin event but a ping has ever come. */
export async function usesThinEvents(db: Queryable): Promise<boolean> {
  if ((await rememberedEndpoints(db))?.endpoints.some(({ format }) => format === "thin")) return true;
  const delivered = await db.$executeRaw`
    SELECT FROM hookledger.events WHERE type >= 'v1' AND type < 'v3' AND format = 'thin' AND type NOT LIKE '%.ping' LIMIT 1`;
  return delivered > 0;
}

/** Whether Stripe was meant to deliver an event like this one. */
export async function isSubscribed(
  batch: Batch,
  endpoints: Endpoint[],
  event: Pick<Envelope, "type" | "format" | "account">,
): Promise<boolean> {
  const { type, format, account } = event;
  if (endpoints.length === 0 && format === "snapshot") {
    batch.note("Stripe shows this key no endpoint at /api/webhooks/stripe, so events of every type count as missed.");
    return true;
  }
  const ofFormat = endpoints.filter((endpoint) => endpoint.format === format);
  const ofAccount = ofFormat.filter(({ connect }) => connect === (account !== ""));
  const meant = ofAccount.length > 0 ? ofAccount : ofFormat;
  if (meant.some(({ types }) => matchesType(types, type))) return true;
  // An endpoint that only looks like ours may be another app's. What has been delivered before is the better witness.
  if (meant.some(({ certain }) => certain)) return false;
  return (
    (await batch.pipeline.db.event.findFirst({ where: { type, source: "webhook" }, select: { id: true } })) !== null
  );
}
