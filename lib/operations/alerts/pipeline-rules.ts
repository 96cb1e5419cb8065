import { plural } from "../../core/text/words.ts";
import type { Status } from "../../pipeline/deployment/status.ts";
import type { Cause, Rule } from "./cause.ts";
import { countRetried } from "./retried.ts";

/** Alerts that explain a backlog. */
const CAUSES = ["key_refused", "stripe_unavailable", "not_activated", "unserved_tasks"];
/** The time that the backlog of an outage has to drain before it counts as a cause of its own. */
const CATCH_UP_MS = 10 * 60_000;

export const deadLetters: Rule = async ({ instance, status, deadReads, isFiring }) => {
  const groups = [
    { subject: "", count: deadReads, title: "Reads of Stripe have failed permanently" },
    ...status.consumers.map(({ name, dead }) => ({ subject: name, count: dead, title: `"${name}" has dead tasks` })),
  ];
  const firing = isFiring
    ? await instance.db.alert.findMany({ where: { kind: "dead_letters", resolvedAt: null } })
    : [];
  const retriedOf = isFiring ? await countRetried(instance.db) : undefined;
  return groups.flatMap(({ subject, count, title }): Cause[] => {
    const retried = firing.some((alert) => alert.subject === subject) ? (retriedOf?.get(subject) ?? 0) : 0;
    if (count + retried < instance.settings.alerts.deadLetters) return [];
    const detail = [
      count > 0 && `${plural(count, "dead letter")}. Nothing is tried again until a person retries or dismisses it.`,
      retried > 0 && `${plural(retried, "dead letter was", "dead letters were")} retried, with no success so far.`,
    ];
    return [{ subject, severity: "critical", title, detail: detail.filter(Boolean).join(" "), path: "/failures" }];
  });
};

function likelyReason({ hold, consumers }: Status): Pick<Cause, "detail" | "path"> {
  if (hold) return { detail: hold.message, path: "/" };
  for (const { name, paused, retryAt, waiting, retrying } of consumers) {
    if (waiting + retrying === 0) continue;
    if (paused) return { detail: `"${name}" is paused.`, path: "/settings" };
    if (retryAt) return { detail: `The destination "${name}" is down.`, path: "/failures" };
    if (retrying > 0) return { detail: `"${name}" is failing.`, path: "/failures" };
  }
  return { detail: "Check that the runner keeps up.", path: "/events?state=pending" };
}

export const backlog: Rule = async ({ instance, levels, status, isFiring }) => {
  if (levels.oldestWaitingSeconds < instance.settings.alerts.backlogMinutes * 60)
    return isFiring && (await countRetried(instance.db)).size > 0 ? null : [];
  const recently = new Date(instance.now().getTime() - CATCH_UP_MS);
  const where = { kind: { in: CAUSES }, OR: [{ resolvedAt: null }, { resolvedAt: { gt: recently } }] };
  if (await instance.db.alert.findFirst({ where })) return null;
  const { detail: reason, path } = likelyReason(status);
  const waited = plural(Math.round(levels.oldestWaitingSeconds / 60), "minute");
  const detail = `The oldest work has waited ${waited}, in a backlog of ${plural(levels.backlog, "event")}. ${reason}`;
  return [{ severity: "critical", title: "The backlog is ageing", detail, path }];
};

export const keyRefused: Rule = ({ status }) => {
  if (status.stripeOutage?.code !== "key_refused") return [];
  const detail = "It may be revoked or expired. Deliveries are stored, and wait until STRIPE_SECRET_KEY works.";
  return [{ severity: "critical", title: "Stripe refuses the key", detail, path: "/" }];
};

export const stripeUnavailable: Rule = async ({ instance, status, levels, isFiring }) => {
  const { stripeOutage: outage } = status;
  if (!outage || outage.code === "key_refused") return [];
  const limitMs = instance.settings.alerts.backlogMinutes * 60_000;
  // Timed to the last failure, because one failed read with none after it stays on record.
  const { stripeRetryAt } = await instance.db.installation.findFirstOrThrow();
  const failingMs = (stripeRetryAt?.getTime() ?? 0) - outage.since.getTime();
  if (!isFiring && failingMs < limitMs && levels.oldestWaitingSeconds * 1000 < limitMs) return [];
  const reason = outage.code === "rate_limited" ? "It is rate-limiting this account" : "It fails or does not answer";
  const detail = `${reason}. Deliveries are stored, and work resumes by itself.`;
  return [{ severity: "critical", title: "Stripe cannot be read", detail, path: "/" }];
};
