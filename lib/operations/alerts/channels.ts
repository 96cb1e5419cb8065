import type { Alert } from "../../core/db/generated/client.ts";
import { postJson } from "../../core/post-json.ts";
import { consoleAddress } from "../../core/settings/address.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { isLoopback } from "../../core/settings/values.ts";

const TIMEOUT_MS = 8000;

export interface Notice {
  alert: Omit<Alert, "id"> & { id: bigint | string };
  /** firing or resolved */
  status: string;
}

/** Resolves once the other side has taken the notice. */
export type Channel = (notice: Notice) => Promise<void>;

function wordsOf(settings: Settings, { alert, status }: Notice): { headline: string; body: string; url: string } {
  const isFiring = status === "firing";
  const minutes = Math.ceil(((alert.resolvedAt?.getTime() ?? 0) - alert.firedAt.getTime()) / 60_000);
  return {
    headline: `[Hookledger ${settings.stripe.livemode ? "live" : "test"}] ${isFiring ? "" : "Resolved: "}${alert.title}`,
    body: isFiring ? alert.detail : `It lasted ${Math.max(1, minutes)} min.`,
    url: consoleAddress(settings.server) + alert.path,
  };
}

/** Slack reads these three as markup, which can mention a whole channel. */
function forSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** One body serves both: Slack and its likes show `text`, and a plain webhook reads `alert`. */
async function post(settings: Settings, address: string, notice: Notice): Promise<void> {
  const { id, kind, subject, severity, title, detail, firedAt, resolvedAt } = notice.alert;
  const { headline, body, url } = wordsOf(settings, notice);
  const { status } = notice;
  const times = { firedAt, resolvedAt: status === "resolved" ? resolvedAt : null };
  const message = {
    text: forSlack(`${headline}\n${body}\n${url}`),
    alert: {
      id: String(id),
      status,
      kind,
      subject,
      severity,
      title,
      detail,
      url,
      livemode: settings.stripe.livemode,
      ...times,
    },
  };
  const response = await postJson(address, JSON.stringify(message), { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The webhook answered ${response.status}.`);
}

async function mail(settings: Settings, address: string, notice: Notice): Promise<void> {
  const server = new URL(address);
  const timeouts = ["dnsTimeout", "connectionTimeout", "greetingTimeout", "socketTimeout"];
  const defaults = Object.fromEntries(timeouts.map((name) => [name, String(TIMEOUT_MS)]));
  // A password leaves this machine only over TLS.
  if (server.password && !isLoopback(address)) defaults.requireTLS = "true";
  server.search = String(new URLSearchParams({ ...defaults, ...Object.fromEntries(server.searchParams) }));
  const { createTransport } = await import("nodemailer");
  const { emailTo: to, emailFrom: from = to[0] ?? "" } = settings.alerts;
  const { headline, body, url } = wordsOf(settings, notice);
  const message = { from: { name: "Hookledger", address: from }, to, subject: headline, text: `${body}\n\n${url}\n` };
  await createTransport(server.href).sendMail({ ...message, headers: { "Auto-Submitted": "auto-generated" } });
}

/** The channels that are set up, by name. */
export function channelsOf(settings: Settings): Map<string, Channel> {
  const { webhookUrl: webhook, smtpUrl: smtp } = settings.alerts;
  const channels = new Map<string, Channel>();
  if (webhook) channels.set("webhook", (notice) => post(settings, webhook, notice));
  if (smtp) channels.set("email", (notice) => mail(settings, smtp, notice));
  return channels;
}
