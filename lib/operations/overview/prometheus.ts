import { Counter, Gauge, Registry } from "prom-client";
import type { Actor } from "../../auth/roles.ts";
import { LATENCY_BUCKETS_MS } from "../../pipeline/ledger/endpoint-counts.ts";
import { OUTCOMES } from "../../pipeline/ledger/outcomes.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { listAlerts } from "../alerts/list.ts";
import { SIGNATURE_FAILURES, sum } from "../metrics/flows.ts";
import { type Overview, readOverview } from "../metrics/overview.ts";
import { PROCESSING_BUCKETS_MS } from "../metrics/processed.ts";
import { readTotals, type Total } from "../metrics/totals.ts";

type Sample = [labels: Record<string, string | number>, value: number];
/** Null is no sample. */
type Metric = [name: string, help: string, value: Sample[] | number | null];

const HISTOGRAMS = [
  { name: "hookledger_endpoint_seconds", help: "Time to answer", metric: "answers", bounds: LATENCY_BUCKETS_MS },
  {
    name: "hookledger_processing_seconds",
    help: "Time from received to processed",
    metric: "processed",
    bounds: PROCESSING_BUCKETS_MS,
  },
];

function seconds(ms: number | null | undefined): number | null {
  return ms === null || ms === undefined ? null : ms / 1000;
}

function countOf(totals: Total[], counts: (total: Total) => boolean): number {
  return sum(totals.filter(counts).map(({ count }) => count));
}

function counters(totals: Total[]): Metric[] {
  const labelled = (...labels: string[]): number => countOf(totals, ({ label }) => labels.includes(label));
  const answers = Object.entries(OUTCOMES).map(
    ([outcome, { status }]): Sample => [{ status, outcome }, labelled(outcome)],
  );
  const repairs: Sample[] = [
    [{ kind: "event" }, labelled("recoveredEvents")],
    [{ kind: "object" }, labelled("repairedObjects")],
  ];
  return [
    ["endpoint_answers_total", "Answers of the webhook endpoint", answers],
    ["signature_failures_total", "Requests refused for their signature", labelled(...SIGNATURE_FAILURES)],
    ["events_processed_total", "Events that finished", countOf(totals, ({ metric }) => metric === "processed")],
    ["repairs_total", "Events recovered and objects repaired", repairs],
  ];
}

/** Written out here, because prom-client's histogram takes only single observations. */
function histogram({ name, help, metric, bounds }: (typeof HISTOGRAMS)[number], all: Total[]): string {
  const totals = all.filter((total) => total.metric === metric);
  const within = (bound: number): number => countOf(totals, ({ withinMs }) => withinMs <= bound);
  return [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} histogram`,
    ...bounds.slice(0, -1).map((bound) => `${name}_bucket{le="${bound / 1000}"} ${within(bound)}`),
    `${name}_bucket{le="+Inf"} ${within(Infinity)}`,
    `${name}_sum ${Math.round(sum(totals.map(({ sumMs }) => sumMs)) * 1000) / 1e6}`,
    `${name}_count ${within(Infinity)}\n`,
  ].join("\n");
}

function gauges({ status, levels, total, budget, checks }: Overview): Metric[] {
  const tasks = status.consumers.flatMap((consumer) =>
    (["waiting", "retrying", "held", "dead"] as const).map(
      (state): Sample => [{ consumer: consumer.name, state }, consumer[state]],
    ),
  );
  const reads = Object.entries(budget.byPurpose).map(([purpose, count]): Sample => [{ purpose }, count]);
  const checked = checks.map(
    ({ name, lastCompletedAt }): Sample => [{ check: name }, (lastCompletedAt?.getTime() ?? 0) / 1000],
  );
  return [
    ["endpoint_p95_seconds", "Time to answer, over the last hour", seconds(total.answerP95Ms)],
    ["processing_p50_seconds", "Time from received to processed, over the last hour", seconds(total.processingP50Ms)],
    ["processing_p95_seconds", "Time from received to processed, over the last hour", seconds(total.processingP95Ms)],
    ["backlog_events", "Events that are pending or retrying", levels.backlog],
    ["oldest_waiting_seconds", "How long the oldest unfinished work has waited", levels.oldestWaitingSeconds],
    ["dead_letters", "Reads and tasks that have used all their attempts", levels.deadLetters],
    ["tasks", "Unfinished tasks", tasks],
    ["open_findings", "Drift findings that are open", levels.openFindings],
    ["unfulfilled_purchases", "Purchases that are paid and not fulfilled", levels.unfulfilled],
    ["stripe_reads", "Requests to Stripe in the last 30 days", reads],
    ["stripe_read_allocation", "What Stripe allows in 30 days, estimated", budget.allocation],
    ["scheduled_reads", "What scheduled checks spent in the last 30 days", budget.spent],
    ["scheduled_read_limit", "What scheduled checks may spend in 30 days", budget.limit],
    ["check_completed_timestamp_seconds", "When each scheduled check last completed, or 0", checked],
    ["stripe_up", "0 while Stripe cannot be read", Number(!status.stripeOutage)],
    ["held", "1 while work is paused or held", Number(Boolean(status.hold))],
    ["last_tick_timestamp_seconds", "When the runner last ticked", seconds(status.tickedAt?.getTime())],
  ];
}

function register(registry: Registry, Kind: typeof Counter | typeof Gauge, [name, help, value]: Metric): void {
  if (value === null) return;
  const samples: Sample[] = typeof value === "number" ? [[{}, value]] : value;
  const labelNames = Object.keys(samples[0]?.[0] ?? { none: "" });
  const metric = new Kind({ name: `hookledger_${name}`, help, labelNames, registers: [registry] });
  for (const [labels, count] of samples) metric.inc(labels, count);
}

/** Every value comes from Postgres, so each process gives the whole deployment's. */
export async function renderMetrics(instance: Pipeline, actor: Actor): Promise<string> {
  const [overview, totals, alerts] = await Promise.all([
    readOverview(instance, actor, "1h"),
    readTotals(instance.db),
    listAlerts(instance.db, actor),
  ]);
  const firing = alerts.firing.map(({ kind, subject, severity }): Sample => [{ kind, subject, severity }, 1]);
  const registry = new Registry();
  for (const metric of counters(totals)) register(registry, Counter, metric);
  for (const metric of gauges(overview)) register(registry, Gauge, metric);
  register(registry, Gauge, ["alert_firing", "1 for each alert that is firing", firing]);
  return [await registry.metrics(), ...HISTOGRAMS.map((one) => histogram(one, totals))].join("\n");
}
