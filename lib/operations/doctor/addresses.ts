import Stripe from "stripe";
import { messageOf } from "../../core/errors.ts";
import { postJson } from "../../core/post-json.ts";
import type { Destination } from "../../pipeline/consumers/consumer.ts";
import { type ConsumerStatus, readStatus } from "../../pipeline/deployment/status.ts";
import { OUTCOMES, PROBE_BODY } from "../../pipeline/ledger/outcomes.ts";
import { failed, type Note, ok, shown, skipped, type Target, warning } from "./check.ts";

const TIMEOUT_MS = 10_000;

function isRedirect(status: number): boolean {
  return status >= 300 && status < 400;
}

/** The probe is signed as Stripe signs, and is no event, so nothing is stored. */
async function probeAddress(url: string, secret: string, label: string): Promise<Note> {
  const headers = { "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload: PROBE_BODY, secret }) };
  const init = { method: "POST", body: PROBE_BODY, headers: { ...headers, "content-type": "application/json" } };
  const response = await fetch(url, { ...init, redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    messageOf,
  );
  if (typeof response === "string") {
    return failed(
      "address_unreachable",
      `${shown(url)} does not answer: ${response}`,
      "Start the server, and check DNS, TLS and any firewall.",
    );
  }
  const { status } = response;
  if (isRedirect(status)) {
    const target = shown(new URL(response.headers.get("location") ?? "", url).href);
    const message = `${shown(url)} redirects to ${target}, which Stripe counts as a failure.`;
    return failed(
      "address_redirects",
      message,
      "Use the final address, or exempt this path from the redirect or sign-in.",
    );
  }
  const { outcome } = Object(await response.json().catch(() => null));
  if (outcome === "probe") return ok(`${shown(url)} takes a request signed with ${label}.`);
  const known: { meaning: string; mend?: string } | undefined = Object.entries(OUTCOMES).find(
    ([name]) => name === outcome,
  )?.[1];
  if (known) {
    const mend = outcome === "wrong_signature" ? `Restart the server with these settings. ${known.mend}` : known.mend;
    return failed("signature_refused", `A request signed with ${label} is refused: ${known.meaning}.`, mend ?? "");
  }
  const message = `${shown(url)} answers ${status}, and not as Hookledger does.`;
  return failed(
    "address_not_ours",
    message,
    "Route this path to Hookledger, with no sign-in or bot protection in front.",
  );
}

export async function checkAddress({ webhookUrl, settings }: Target): Promise<Note[]> {
  const secrets = settings.stripe.webhookSecrets;
  if (secrets.length === 0) {
    return [
      failed(
        "no_signing_secret",
        "There is no signing secret.",
        "Set STRIPE_WEBHOOK_SECRET to the endpoint's signing secret.",
      ),
    ];
  }
  if (!webhookUrl) return [skipped("HOOKLEDGER_URL is not set.")];
  const notes: Note[] = [];
  for (const [index, secret] of secrets.entries()) {
    const note = await probeAddress(
      webhookUrl,
      secret,
      secrets.length > 1 ? `secret ${index + 1}` : "the signing secret",
    );
    notes.push(note);
    if ("code" in note && note.code !== "signature_refused") break;
  }
  return notes;
}

/** Unsigned, so that the team's app acts on nothing. Whether it accepts our signature shows in its tasks. */
async function probeDestination({ name, url }: Destination, health: ConsumerStatus | undefined): Promise<Note> {
  const who = url ? `"${name}" at ${shown(url)}` : `"${name}"`;
  const answer = url && (await postJson(url, "{}", { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(messageOf));
  if (url && typeof answer === "string") {
    return failed("destination_unreachable", `${who} does not answer: ${answer}`, "Start it, or correct its address.");
  }
  const status = typeof answer === "object" ? answer.status : 0;
  if (isRedirect(status))
    return failed("destination_redirects", `${who} redirects, which is not followed.`, "Use its final address.");
  if ([404, 405, 410, 502, 503, 504].includes(status)) {
    return failed("destination_unreachable", `${who} answers ${status}.`, "Start it, or correct its address.");
  }
  const failing = (health?.retrying ?? 0) + (health?.dead ?? 0);
  if (failing > 0) {
    const mend =
      "The console's Failures page has its answers. A 400 usually means that it verifies with another secret.";
    return failed("destination_failing", `${who} has not taken ${failing} of its events.`, mend);
  }
  if (status >= 200 && status < 300) {
    return warning(
      "destination_unguarded",
      `${who} accepts a request with no signature.`,
      "Make it verify the Stripe-Signature header.",
    );
  }
  return ok(url ? `${who} answers, and refuses an unsigned request.` : `${who} has no failures.`);
}

export async function checkDestinations({ consumers, instance }: Target): Promise<Note[]> {
  const destinations = consumers.flatMap((consumer) => (consumer.kind === "destination" ? [consumer] : []));
  if (destinations.length === 0) return [ok("There are none.")];
  const health = instance ? (await readStatus(instance)).consumers : [];
  return Promise.all(
    destinations.map((one) =>
      probeDestination(
        one,
        health.find(({ name }) => name === one.name),
      ),
    ),
  );
}
