import { type Span, SpanStatusCode } from "@opentelemetry/api";
import type { Core } from "../../core/core.ts";
import type { Pools } from "../../core/db/pools.ts";
import { groupCommit } from "../../core/pacing/group-commit.ts";
import { referenceTo, withSpan } from "../../core/trace.ts";
import type { Wake } from "../../core/work.ts";
import { LIVE_SYNC } from "../../core/work.ts";
import { createEndpointCounter } from "./endpoint-counts.ts";
import { parseEnvelope } from "./envelope.ts";
import { OUTCOMES, type Outcome, PROBE_BODY } from "./outcomes.ts";
import { type Arrival, recordDeliveries } from "./record.ts";
import { secretFingerprint, verify } from "./verify.ts";

export const MAX_BODY_BYTES = 5 * 1024 * 1024;
const ORDINARY_BODY_BYTES = 256 * 1024;
const MAX_LARGE_BYTES = 64 * 1024 * 1024;
const MAX_WAITING_BYTES = 32 * 1024 * 1024;
/** What a waiting request costs besides its body. */
const REQUEST_BYTES = 4096;
const MAX_BATCH = 256;

/** One HTTP request, from any server. */
export interface Incoming {
  signature: string | null | undefined;
  contentLength: string | null | undefined;
  /** The whole body. Called only when its stated length is ordinary. */
  text(): Promise<string>;
  /** The body piece by piece, for one of great or unknown length. It is left unread past the limit. */
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface Answer {
  status: number;
  /** JSON. */
  body: string;
  /** Call once the answer is on its way. It wakes the runner and writes the counters, and never fails. */
  afterwards(): Promise<unknown>;
}

/** Anyone can send a body, and it is held whole before its signature is known. So the large ones share one bound. */
function createBodyReader(): (request: Incoming) => Promise<string | { refused: Outcome }> {
  let largeBytes = 0;

  async function readInPieces(request: Incoming): Promise<string | { refused: Outcome }> {
    const chunks: Uint8Array[] = [];
    let size = 0;
    let counted = 0;
    try {
      for await (const chunk of request.chunks()) {
        size += chunk.length;
        if (size > MAX_BODY_BYTES) return { refused: "too_large" };
        if (size > ORDINARY_BODY_BYTES) {
          counted += chunk.length;
          largeBytes += chunk.length;
          if (largeBytes > MAX_LARGE_BYTES) return { refused: "crowded" };
        }
        chunks.push(chunk);
      }
      return new TextDecoder().decode(Buffer.concat(chunks));
    } finally {
      largeBytes -= counted;
    }
  }

  return async (request) => {
    const stated = request.contentLength ? Number(request.contentLength) : Number.NaN;
    if (stated > MAX_BODY_BYTES) return { refused: "too_large" };
    return (stated <= ORDINARY_BODY_BYTES ? request.text() : readInPieces(request)).catch(() => ({
      refused: "incomplete",
    }));
  };
}

export interface Receiver {
  receive(request: Incoming): Promise<Answer>;
  /** Writes the counters that are still in memory. */
  close(): Promise<void>;
}

export interface ReceiverOptions {
  pools: Pools;
  secrets: readonly string[];
  wake: Wake;
  /** Awaited before a verified delivery is stored, which is refused if this fails. */
  admit?(): Promise<void>;
  /** Hears of each delivery that the database took or refused. */
  watch: { stored(): Promise<void> | undefined; refused(): Promise<void> | undefined };
  /** For signatures, which must not depend on the database's clock. */
  now(): Date;
}

export function createReceiver(
  core: Omit<Core, "db">,
  { pools, secrets, wake, admit, watch, now }: ReceiverOptions,
): Receiver {
  const fingerprints = new Map(secrets.map((secret) => [secret, secretFingerprint(secret)]));
  const counter = createEndpointCounter(pools.pool, core.now);
  const record = groupCommit(MAX_BATCH, async (arrivals: Arrival[]) => {
    try {
      if (admit) await admit();
      return await recordDeliveries(pools.intake, arrivals);
    } catch (error) {
      core.log.error({ error, deliveries: arrivals.length }, "deliveries not stored");
      throw error;
    }
  });
  const readBody = createBodyReader();
  let waitingBytes = 0;

  async function store(arrival: Arrival): Promise<Outcome> {
    const size = arrival.envelope.payload.length + REQUEST_BYTES;
    if (waitingBytes + size > MAX_WAITING_BYTES) return "overloaded";
    waitingBytes += size;
    try {
      return (await record(arrival)) ? "accepted" : "duplicate";
    } catch {
      return "not_stored";
    } finally {
      waitingBytes -= size;
    }
  }

  async function take(request: Incoming, span: Span): Promise<[Outcome, secret?: string]> {
    const body = await readBody(request);
    if (typeof body !== "string") return [body.refused];
    const verification = verify(body, request.signature ?? null, secrets, now());
    if ("rejected" in verification) return [verification.rejected];
    if (body === PROBE_BODY) return ["probe"];
    const secret = fingerprints.get(verification.secret) ?? "";
    const envelope = parseEnvelope(body);
    span.setAttributes({ "stripe.event.id": envelope?.id, "stripe.event.type": envelope?.type });
    return [envelope ? await store({ envelope, secret, span: referenceTo(span) }) : "not_an_event", secret];
  }

  const wakeAndFlush = (): Promise<unknown> => Promise.all([wake(LIVE_SYNC), counter.flush()]);

  async function receive(request: Incoming, span: Span): Promise<Answer> {
    const started = performance.now();
    const [outcome, secret = ""] = await take(request, span);
    counter.count(outcome, secret, performance.now() - started);
    const { status, meaning } = OUTCOMES[outcome];
    span.setAttribute("hookledger.outcome", outcome);
    if (status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
    const received = status === 200;
    const telling = received ? watch.stored() : outcome === "not_stored" ? watch.refused() : undefined;
    const afterwards = received ? wakeAndFlush : counter.flush;
    return {
      status,
      body: JSON.stringify({ received, outcome, message: meaning }),
      afterwards: telling ? () => Promise.all([telling, afterwards()]) : afterwards,
    };
  }

  return { receive: (request) => withSpan("delivery", {}, (span) => receive(request, span)), close: counter.write };
}
