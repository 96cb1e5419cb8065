import { plural, shortened, withStop } from "../../core/text/words.ts";
import type { Status } from "../../pipeline/deployment/status.ts";
import { channelsOf } from "../alerts/channels.ts";
import { SIGNATURE_FAILURES } from "../metrics/flows.ts";
import type { Measurements } from "../metrics/levels.ts";
import { readRefusals } from "../metrics/refusals.ts";
import type { Operations } from "../operations.ts";
import { ailmentsOf, type Concern } from "./consumers.ts";
import { RUNNER_FIX, RUNNER_TITLES, runnerProblems } from "./pipeline.ts";

/** These are read here from the present state. Their alerts are a tick older, and wait for thresholds. */
const READ_HERE = [
  "key_refused",
  "stripe_unavailable",
  "not_activated",
  "unserved_tasks",
  "retired_in_use",
  "held_tasks",
  "dead_letters",
  "open_findings",
];

export const NO_ALERT_CHANNEL: Concern = {
  kind: "no_alert_channel",
  severity: "warning",
  title: "No alert channel is set up",
  detail:
    "Nobody is told when something goes wrong. Set `HOOKLEDGER_ALERT_WEBHOOK_URL` or `HOOKLEDGER_ALERT_SMTP_URL`.",
  path: "/alerts",
};

type Maybe = Concern | false | null;

export function hasAlertChannel({ settings }: Operations, status: Pick<Status, "hasAlertChannel">): boolean {
  return status.hasAlertChannel ?? channelsOf(settings).size > 0;
}

async function ofIntake({ db, now, intake }: Operations): Promise<Maybe[]> {
  const [refusals, isUnwritable] = await Promise.all([readRefusals(db, now()), intake.isFailing()]);
  return [
    isUnwritable && {
      kind: "ledger_unwritable",
      severity: "critical",
      title: "Deliveries cannot be stored",
      detail: "The database refuses them. Check its disk. Stripe retries for three days.",
      path: "/deliveries",
    },
    refusals && {
      kind: SIGNATURE_FAILURES.includes(refusals.outcome) ? "signature_failures" : "server_errors",
      severity: refusals.isTotal ? "critical" : "warning",
      title: refusals.isTotal ? "Deliveries are refused" : "Some requests are refused",
      detail: refusals.detail,
      path: "/deliveries",
    },
  ];
}

function ofStandstill({ hold, stripeOutage: outage, events }: Status): Maybe[] {
  const waiting = `${plural(events.pending + events.retrying, "event is", "events are")} waiting.`;
  return [
    hold && {
      kind: "held",
      severity: hold.code === "paused" ? "warning" : "critical",
      title: "Work is held",
      detail: `${hold.message} ${waiting}`,
      path: "/settings",
    },
    outage && {
      kind: "stripe_unavailable",
      severity: "critical",
      title: "Stripe cannot be read",
      detail: `${withStop(outage.message)} ${waiting}`,
      path: "/settings",
    },
  ];
}

async function ofReads({ db }: Operations, { status, deadReads }: Measurements): Promise<Maybe[]> {
  const where = { attempts: { gt: 0 }, error: { not: null }, dueAt: { not: null } };
  const failing = status.syncs > 0 && (await db.sync.findFirst({ where, select: { error: true } }));
  return [
    deadReads > 0 && {
      kind: "dead_letters",
      severity: "critical",
      title: `Reading Stripe has left ${plural(deadReads, "dead letter")}`,
      detail: "This work has used all its attempts. Fix the cause, then retry it.",
      path: "/failures",
    },
    failing && {
      kind: "failing",
      severity: "warning",
      title: "Some reads of Stripe are failing",
      detail: `They are being tried again. ${withStop(shortened(failing.error ?? "", 160))}`,
      path: "/failures",
    },
  ];
}

function ofBusiness(instance: Operations, { status, levels }: Measurements): Maybe[] {
  const { unfulfilled, openFindings } = levels;
  return [
    unfulfilled > 0 && {
      kind: "unfulfilled",
      severity: "warning",
      title: `${plural(unfulfilled, "paid purchase")} not fulfilled`,
      detail: "A fulfilment handler is failing or held, or a drift scan found that it never ran.",
      path: status.consumers.some(({ retrying, held, dead }) => retrying + held + dead > 0) ? "/failures" : "/drift",
    },
    openFindings > 0 && {
      kind: "open_findings",
      severity: "warning",
      title: plural(openFindings, "open finding"),
      detail: "Something disagrees with Stripe. Repair it, or ignore it with a reason.",
      path: "/drift",
    },
    status.livemode && !hasAlertChannel(instance, status) && NO_ALERT_CHANNEL,
  ];
}

/** All that is wrong now, however little traffic there is, with the critical first. Healthy means that there is nothing. */
export async function readConcerns(instance: Operations, measurements: Measurements): Promise<Concern[]> {
  const { status } = measurements;
  const [problems, intake, reads, alerts] = await Promise.all([
    runnerProblems(instance),
    ofIntake(instance),
    ofReads(instance, measurements),
    instance.db.alert.findMany({ where: { resolvedAt: null, kind: { notIn: READ_HERE } }, orderBy: { id: "desc" } }),
  ]);
  const present = [
    ...problems.map(
      ({ code }): Concern => ({
        kind: code,
        severity: "critical",
        title: RUNNER_TITLES[code],
        detail: RUNNER_FIX,
        path: "/events?state=pending",
      }),
    ),
    ...intake,
    ...ofStandstill(status),
    ...reads,
    ...status.consumers.flatMap(ailmentsOf).map(({ label: _, ...concern }) => concern),
    ...ofBusiness(instance, measurements),
  ].filter((concern) => concern !== false && concern !== null);
  const alerted = alerts
    .filter(({ kind }) => !present.some((concern) => concern.kind === kind))
    .map(
      ({ kind, severity, title, detail, path }): Concern => ({
        kind,
        severity: severity === "critical" ? "critical" : "warning",
        title,
        detail,
        path,
      }),
    );
  return [...present, ...alerted].sort((a, b) => a.severity.localeCompare(b.severity));
}
