import type { Alert } from "../../core/db/generated/client.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { postJson } from "../../core/post-json.ts";
import { consoleAddress } from "../../core/settings/address.ts";
import type { Settings, Severity } from "../../core/settings/settings.ts";
import { isLoopback } from "../../core/settings/values.ts";

const TIMEOUT_MS = 8000;

export interface Notice {
  alert: Omit<Alert, "id"> & { id: bigint | string };
  /** firing or resolved */
  status: string;
}

export interface Channel {
  /** The least that it is told of. */
  severity: Severity;
  /** Resolves once the other side has taken the notice. */
  send(notice: Notice): Promise<void>;
}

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

async function deliver(who: string, address: string, message: object): Promise<void> {
  const response = await postJson(address, JSON.stringify(message), { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${who} answered ${response.status}.`);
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
  await deliver("The webhook", address, message);
}

/** PagerDuty's Events API v2. The key makes a repeat harmless, and lets the end of an alert resolve its incident. */
async function page(settings: Settings, notice: Notice): Promise<void> {
  const { id, kind, subject, severity, firedAt } = notice.alert;
  const { headline, body, url } = wordsOf(settings, notice);
  const { key, url: address } = settings.alerts.pagerDuty;
  const trigger = {
    event_action: "trigger",
    payload: {
      summary: headline,
      source: new URL(url).host,
      severity,
      timestamp: firedAt,
      class: kind,
      component: subject || undefined,
      custom_details: { detail: body },
    },
    links: [{ href: url, text: "Open in Hookledger" }],
  };
  await deliver("PagerDuty", address, {
    routing_key: key,
    // Two deployments can share a service, and each numbers its alerts from 1.
    dedup_key: `hookledger-${id}-${firedAt.getTime()}`,
    ...(notice.status === "firing" ? trigger : { event_action: "resolve" }),
  });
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
  const { webhookUrls, criticalWebhookUrls, smtpUrl: smtp, emailSeverity, pagerDuty } = settings.alerts;
  const channels = new Map<string, Channel>();
  for (const url of new Set([...webhookUrls, ...criticalWebhookUrls])) {
    // Notices are stored under the name, and the address is a secret.
    const name = url === webhookUrls[0] ? "webhook" : `webhook ${fingerprint([url], 6)}`;
    const severity = webhookUrls.includes(url) ? "warning" : "critical";
    channels.set(name, { severity, send: (notice) => post(settings, url, notice) });
  }
  if (smtp) channels.set("email", { severity: emailSeverity, send: (notice) => mail(settings, smtp, notice) });
  if (pagerDuty.key)
    channels.set("PagerDuty", { severity: pagerDuty.severity, send: (notice) => page(settings, notice) });
  return channels;
}
