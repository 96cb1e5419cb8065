import { tickMinutes, usesInngest } from "../../core/settings/settings.ts";
import { formatCount, plural } from "../../core/text/words.ts";
import { OUTCOMES, type Outcome } from "../../pipeline/ledger/outcomes.ts";
import { type Flows, figuresOf, readRecentFlows, SIGNATURE_FAILURES, sum } from "../metrics/flows.ts";
import type { Runtime } from "../../instance/instance.ts";
import { isOver, type Rule } from "./cause.ts";

const WINDOW_MINUTES = 15;
/** What anyone on the internet can cause without knowing how Stripe signs. */
const UNSIGNED: Outcome[] = ["no_signature", "malformed_signature"];

/** At least the time between two ticks, so that no burst goes unseen. */
async function recentFlows({ db, now, settings }: Runtime): Promise<Flows & { minutes: number }> {
  const minutes = Math.max(WINDOW_MINUTES, usesInngest(settings) ? tickMinutes(settings) + 1 : 0);
  return { ...(await readRecentFlows(db, now(), minutes)), minutes };
}

function commonest({ outcomes }: Flows, among: Outcome[]): string {
  const outcome = among.reduce((most, each) => ((outcomes[each] ?? 0) > (outcomes[most] ?? 0) ? each : most));
  const { meaning, mend }: { meaning: string; mend?: string } = OUTCOMES[outcome];
  return `${meaning}. ${mend}`;
}

export const signatureFailures: Rule = async ({ runtime, isFiring }) => {
  const flows = await recentFlows(runtime);
  // A proxy that drops the header drops it from all. While some get through, the unsigned ones are scanners.
  const kinds = SIGNATURE_FAILURES.filter((kind) => !flows.outcomes.accepted || !UNSIGNED.includes(kind));
  const count = sum(kinds.map((kind) => flows.outcomes[kind]));
  if (!isOver(count, runtime.settings.HOOKLEDGER_ALERT_SIGNATURE_FAILURES, isFiring)) return [];
  const detail = `${formatCount(count)} in ${flows.minutes} minutes. ${commonest(flows, kinds)}`;
  return [{ severity: "critical", title: "Deliveries are refused for their signature", detail, path: "/deliveries" }];
};

export const serverErrors: Rule = async ({ runtime, isFiring }) => {
  const flows = await recentFlows(runtime);
  const count = figuresOf(flows).serverErrors;
  if (!isOver(count, runtime.settings.HOOKLEDGER_ALERT_SERVER_ERRORS, isFiring)) return [];
  const detail = `${formatCount(count)} in ${flows.minutes} minutes. ${commonest(flows, ["not_stored", "overloaded"])}`;
  return [{ severity: "critical", title: "The endpoint answers with server errors", detail, path: "/deliveries" }];
};

/** Events that Stripe made after its last delivery. Reconciliation has found them, so this costs no read. */
async function missedInSilence({ db, settings }: Runtime): Promise<number> {
  const [{ count }] = await db.$queryRaw<[{ count: number }]>`
    WITH last (at) AS (
      SELECT greatest((SELECT max(received_at) FROM hookledger.deliveries), date_trunc('second', installed_at))
      FROM hookledger.installation
    )
    SELECT count(*)::int FROM hookledger.events
    WHERE source = 'reconcile' AND received_at >= (TABLE last) AND created >= (TABLE last)`;
  return count >= settings.HOOKLEDGER_ALERT_SILENT_EVENTS ? count : 0;
}

export const endpointSilent: Rule = async ({ runtime }) => {
  const count = await missedInSilence(runtime);
  if (count === 0) return [];
  const detail = `Stripe has made ${plural(count, "event")} since its last delivery. Reconciliation recovers them, late. Run \`hookledger doctor\` to check the endpoint.`;
  return [{ severity: "critical", title: "Stripe has events, and delivers none", detail, path: "/deliveries" }];
};

export const repairs: Rule = async ({ runtime, isFiring }) => {
  if (await missedInSilence(runtime)) return null;
  const { recoveredEvents, repairedObjects } = await readRecentFlows(runtime.db, runtime.now(), 60);
  if (!isOver(recoveredEvents + repairedObjects, runtime.settings.HOOKLEDGER_ALERT_REPAIRS_PER_HOUR, isFiring))
    return [];
  const detail = `In the last hour, ${plural(recoveredEvents, "event")} had to be recovered and ${plural(repairedObjects, "object")} repaired. Run \`hookledger doctor\` to check the endpoint.`;
  const path = recoveredEvents >= repairedObjects ? "/events?source=reconcile" : "/drift";
  return [{ severity: "warning", title: "Webhooks are being missed", detail, path }];
};
