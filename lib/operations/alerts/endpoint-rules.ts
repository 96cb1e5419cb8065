import { formatCount, plural } from "../../core/text/words.ts";
import { OUTCOMES, type Outcome } from "../../pipeline/ledger/outcomes.ts";
import { type Flows, figuresOf, readRecentFlows, SIGNATURE_FAILURES, sum } from "../metrics/flows.ts";
import { readRefusals } from "../metrics/refusals.ts";
import type { Operations } from "../operations.ts";
import { isOver, type Rule } from "./cause.ts";

const WINDOW_MINUTES = 15;
/** What anyone on the internet can cause without knowing how Stripe signs. */
const UNSIGNED: Outcome[] = ["no_signature", "malformed_signature"];

/** At least the time between two ticks, so that no burst goes unseen. */
async function recentFlows({ db, now, settings }: Operations): Promise<Flows & { minutes: number }> {
  const minutes = Math.max(WINDOW_MINUTES, (settings.inngest?.tickMinutes ?? 0) + 1);
  return { ...(await readRecentFlows(db, now(), minutes)), minutes };
}

function commonest({ outcomes }: Flows, among: Outcome[]): string {
  const outcome = among.reduce((most, each) => ((outcomes[each] ?? 0) > (outcomes[most] ?? 0) ? each : most));
  const { meaning, mend }: { meaning: string; mend?: string } = OUTCOMES[outcome];
  return `${meaning}. ${mend}`;
}

export const signatureFailures: Rule = async ({ instance, isFiring }) => {
  const flows = await recentFlows(instance);
  // A proxy that drops the header drops it from all. While some get through, the unsigned ones are scanners.
  const kinds = SIGNATURE_FAILURES.filter((kind) => !flows.outcomes.accepted || !UNSIGNED.includes(kind));
  const count = sum(kinds.map((kind) => flows.outcomes[kind]));
  if (!isOver(count, instance.settings.alerts.signatureFailures, isFiring)) return [];
  const detail = `${formatCount(count)} in ${flows.minutes} minutes. ${commonest(flows, kinds)}`;
  return [{ severity: "critical", title: "Deliveries are refused for their signature", detail, path: "/deliveries" }];
};

export const serverErrors: Rule = async ({ instance, isFiring }) => {
  const flows = await recentFlows(instance);
  const count = figuresOf(flows).serverErrors;
  if (!isOver(count, instance.settings.alerts.serverErrors, isFiring)) return [];
  const detail = `${formatCount(count)} in ${flows.minutes} minutes. ${commonest(flows, ["not_stored", "overloaded"])}`;
  return [{ severity: "critical", title: "The endpoint answers with server errors", detail, path: "/deliveries" }];
};

/** Events that Stripe made after its last delivery. Reconciliation has found them, so this costs no read. */
async function missedInSilence({ db, settings }: Operations): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    WITH last (at) AS (
      SELECT greatest((SELECT max(received_at) FROM hookledger.deliveries), date_trunc('second', installed_at))
      FROM hookledger.installation
    )
    SELECT count(*)::int FROM hookledger.events
    WHERE source = 'reconcile' AND received_at >= (TABLE last) AND created >= (TABLE last)`;
  return count >= settings.alerts.silentEvents ? count : 0;
}

export const endpointSilent: Rule = async ({ instance }) => {
  const count = await missedInSilence(instance);
  if (count === 0) return [];
  const refusals = await readRefusals(instance.db, instance.now());
  if (refusals?.isTotal) {
    const detail = `${refusals.detail} Reconciliation has recovered ${plural(count, "event")} after a delay.`;
    return [{ severity: "critical", title: "Stripe's deliveries are refused", detail, path: "/deliveries" }];
  }
  const detail = `Stripe has made ${plural(count, "event")} since its last delivery. Reconciliation recovers them after a delay. Run \`hookledger doctor\` to check the endpoint.`;
  return [{ severity: "critical", title: "Stripe has stopped delivering events", detail, path: "/deliveries" }];
};

export const repairs: Rule = async ({ instance, isFiring }) => {
  if (await missedInSilence(instance)) return null;
  const { recoveredEvents, repairedObjects } = await readRecentFlows(instance.db, instance.now(), 60);
  if (!isOver(recoveredEvents + repairedObjects, instance.settings.alerts.repairsPerHour, isFiring)) return [];
  const detail = `In the last hour, ${plural(recoveredEvents, "event")} had to be recovered and ${plural(repairedObjects, "object")} repaired. Run \`hookledger doctor\` to check the endpoint.`;
  const path = recoveredEvents >= repairedObjects ? "/events?source=reconcile" : "/drift";
  return [{ severity: "warning", title: "Webhooks are being missed", detail, path }];
};
