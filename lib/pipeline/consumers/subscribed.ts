import type { Queryable } from "../../core/db/client.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { textAt } from "../../stripe/object.ts";
import { readOptionalList, WEBHOOK_ENDPOINTS } from "../../stripe/optional-list.ts";
import { isRefused } from "../../stripe/read-errors.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { Envelope } from "../ledger/envelope.ts";
import { ESSENTIAL_EVENTS, eventsNamedBy } from "./needs.ts";
import { loadTriggers } from "./triggers.ts";

/** An endpoint at Stripe that seems to send to us. */
export type Endpoint = {
  format: Envelope["format"];
  types: string[];
  /** It is for the events of connected accounts. */
  connect: boolean;
  /** It is at `HOOKLEDGER_URL`, or where `hookledger connect` put it, so it is certainly ours. */
  certain: boolean;
  /** It stands in for endpoints that the key may not list. */
  assumed?: true;
};

/** The endpoint as `hookledger connect` left it. */
type Connection = {
  url: string;
  types: string[];
  /** When it added a type to an endpoint that was there, in Unix seconds. Stripe owes us no earlier event of that type. */
  since: Record<string, number>;
};

interface Listed {
  enabled_events: string[];
  application?: string | null;
  event_payload?: string;
  events_from?: string[];
}

const ENDPOINTS = "endpoints";
const CONNECTION = "connected endpoint";
const ROUTE = /\/api\/webhooks\/stripe\/?(\?|$)/;
const EVERYTHING: Endpoint = { format: "snapshot", types: ["*"], connect: false, certain: false, assumed: true };

/** Whether it is for connected accounts, for the account itself, or both. An organization's members are each the latter. */
function sidesOf({ events_from, application }: Listed): boolean[] {
  return events_from?.map((source) => /accounts$/.test(source)) ?? [Boolean(application)];
}

async function askStripe(db: Queryable, reader: Reader, origin: string | undefined): Promise<Endpoint[]> {
  const snapshot = await reader
    .get<{ data: Listed[] }>({ ...WEBHOOK_ENDPOINTS, account: "" })
    .catch((error: unknown) => {
      if (!isRefused(error)) throw error;
    });
  const destinations = await readOptionalList<Listed>(reader, {
    type: "webhook_endpoint",
    path: "/v2/core/event_destinations",
    query: { include: ["webhook_endpoint.url"] },
  });
  const connected = await rememberedConnection(db);
  const thin = destinations.filter(({ event_payload }) => event_payload === "thin");
  const endpoints = [...(snapshot?.data ?? []), ...thin].flatMap((listed): Endpoint[] => {
    const url = textAt(listed, "url") ?? textAt(listed, "webhook_endpoint.url") ?? "";
    if (url !== connected?.url && !ROUTE.test(url)) return [];
    const format = listed.event_payload === "thin" ? "thin" : "snapshot";
    const certain = url === connected?.url || (origin !== undefined && url.startsWith(`${origin}/`));
    return sidesOf(listed).map((connect) => ({ format, types: listed.enabled_events, connect, certain }));
  });
  const likeliest = endpoints.filter(
    ({ format, certain }) => certain || !endpoints.some((other) => other.certain && other.format === format),
  );
  if (snapshot) return likeliest;
  return [
    ...likeliest,
    connected ? { format: "snapshot", types: connected.types, connect: false, certain: false } : EVERYTHING,
  ];
}

/** As Stripe last described them. */
export async function rememberedEndpoints(db: Queryable): Promise<Endpoint[]> {
  return ((await db.checkpoint.findUnique({ where: { name: ENDPOINTS } }))?.data as Endpoint[]) ?? [EVERYTHING];
}

/** Our endpoints. Stripe is asked unless its last answer is from `since` or later. */
export async function loadEndpoints(
  { db, settings, now }: { db: Queryable; settings: { server: { url?: string } }; now(): Date },
  reader: Reader,
  since = new Date(0),
): Promise<Endpoint[]> {
  const where = { name: ENDPOINTS };
  const remembered = await db.checkpoint.findUnique({ where });
  if (remembered && remembered.at >= since) return remembered.data as Endpoint[];
  const answer = { data: await askStripe(db, reader, settings.server.url), at: now() };
  await db.checkpoint.upsert({ where, create: { ...where, ...answer }, update: answer });
  return answer.data;
}

async function rememberedConnection(db: Queryable): Promise<Connection | undefined> {
  return (await db.checkpoint.findUnique({ where: { name: CONNECTION } }))?.data as Connection | undefined;
}

/** Where Stripe should deliver: where `hookledger connect` last said, or else to our own route at this origin. */
export async function webhookAddress(
  db: Queryable | undefined,
  origin: string | undefined,
): Promise<string | undefined> {
  return (db && (await rememberedConnection(db))?.url) ?? (origin && `${origin}/api/webhooks/stripe`);
}

/** Notes that the endpoint at this address is ours, and that what Stripe said of it before is out of date. */
export async function rememberConnection(db: Queryable, connection: Connection, at: Date): Promise<void> {
  const data = { ...connection, since: { ...(await rememberedConnection(db))?.since, ...connection.since } };
  await db.checkpoint.upsert({
    where: { name: CONNECTION },
    create: { name: CONNECTION, data, at },
    update: { data, at },
  });
  await db.checkpoint.updateMany({ where: { name: ENDPOINTS }, data: { at: new Date(-1) } });
}

type Kind = Pick<Envelope, "type" | "format" | "account">;

/** Whether Stripe is meant to deliver an event like this one, made now or at the time given. */
export type Subscribed = (event: Kind & { created?: number }) => Promise<boolean>;

/** No key lists an organization's destinations, or `stripe listen`. They are taken to send what is asked for here. */
async function isSentByUnlisted(db: Queryable, type: string): Promise<boolean> {
  const asked = [...Object.values(ESSENTIAL_EVENTS).flat(), ...(await loadTriggers(db)).flatMap(eventsNamedBy)];
  // Until something has been delivered, nothing tells one type from another.
  return matchesType(asked, type) || (await db.delivery.findFirst({ select: { id: true } })) === null;
}

async function isSent(db: Queryable, endpoints: Endpoint[], { type, format, account }: Kind): Promise<boolean> {
  if (endpoints.length === 0 && format === "snapshot" && (await isSentByUnlisted(db, type))) return true;
  const ofFormat = endpoints.filter((endpoint) => endpoint.format === format);
  const ofAccount = ofFormat.filter(({ connect }) => connect === (account !== ""));
  const meant = ofAccount.length > 0 ? ofAccount : ofFormat;
  if (meant.some(({ types }) => matchesType(types, type))) return true;
  // An endpoint that only looks like ours may be another app's. What has been delivered before is the better witness.
  if (meant.some(({ certain }) => certain)) return false;
  return (await db.event.findFirst({ where: { type, source: "webhook" }, select: { id: true } })) !== null;
}

/** It keeps its answers, so it serves one piece of work. The endpoints are not loaded until it is first asked. */
export function subscribedBy(db: Queryable, load = () => rememberedEndpoints(db)): Subscribed {
  const answers = new Map<string, Promise<boolean>>();
  let endpoints: Promise<Endpoint[]> | undefined;
  let connection: Promise<Connection | undefined> | undefined;
  return async (event) => {
    if (event.created !== undefined) {
      connection ??= rememberedConnection(db);
      if (event.created < ((await connection)?.since[event.type] ?? 0)) return false;
    }
    const kind = `${event.type} ${event.format} ${event.account === ""}`;
    endpoints ??= load();
    const answer = answers.get(kind) ?? endpoints.then((loaded) => isSent(db, loaded, event));
    answers.set(kind, answer);
    return answer;
  };
}
