import Stripe from "stripe";
import { HookledgerError, messageOf } from "../../core/errors.ts";
import { postJson } from "../../core/post-json.ts";
import { plainType } from "../../stripe/event-types.ts";
import { dig, textAt } from "../../stripe/object.ts";
import type { Destination } from "../consumers/consumer.ts";

export interface Message {
  body: string;
  /** Set when the body is not as Stripe sent it. */
  label?: "correction" | "read-again" | "relabelled";
  /** Tells a person's order to send again from a retry, for a destination that drops repeats. */
  runId: string | null;
}

/** These speak of the endpoint as a whole, and not of the event. */
const UNAVAILABLE = [408, 429, 502, 503, 504];

function down(cause: unknown): never {
  throw new HookledgerError("destination_down", `The destination did not answer: ${messageOf(cause)}`, { cause });
}

async function post(address: string, secret: string, { body, label }: Message, signal: AbortSignal): Promise<string> {
  const signature = Stripe.webhooks.generateTestHeaderString({ payload: body, secret });
  const headers = { "stripe-signature": signature, ...(label && { "hookledger-mark": label }) };
  const { ok, status } = await postJson(address, body, { headers, signal }).catch(down);
  if (ok) return `Answered ${status}`;
  const hint = status < 400 ? " Redirects are not followed: use the final address." : "";
  throw new HookledgerError(
    UNAVAILABLE.includes(status) ? "destination_down" : "rejected",
    `The destination answered ${status}.${hint}`,
  );
}

/** Ids only: a payload holds personal data, and can be larger than an Inngest event may be. */
function inngestEvent(
  name: string,
  { body, label, runId }: Message,
): { id: string; name: string; data: Record<string, unknown> } {
  const event = JSON.parse(body);
  const type = plainType(event.type);
  return {
    id: [name, event.id, runId].filter(Boolean).join(":"),
    name: `stripe/${type}`,
    data: {
      eventId: event.id,
      type,
      objectId: textAt(event, "data.object.id") ?? textAt(event, "related_object.id"),
      objectType: textAt(event, "data.object.object") ?? textAt(event, "related_object.type"),
      account: dig(event, "account") ?? dig(event, "context") ?? null,
      correction: label === "correction",
    },
  };
}

/** Hands one event to a destination. Returns a sentence on how it was taken. */
export async function send(destination: Destination, message: Message, signal: AbortSignal): Promise<string> {
  const { name, inngest, url = "", secret = "" } = destination;
  if (!inngest) return post(url, secret, message, signal);
  await inngest.send(inngestEvent(name, message)).catch(down);
  return "Sent to Inngest";
}
