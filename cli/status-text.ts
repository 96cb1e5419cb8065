import { type Concern, standstillOf } from "../lib/operations/health/consumers.ts";
import type { ConsumerStatus, Status } from "../lib/pipeline/deployment/status.ts";
import { adviceOn } from "../lib/pipeline/deployment/status.ts";
import { table } from "./table.ts";

const utc = (time: Date): string => `${time.toISOString().slice(0, 19).replace("T", " ")} UTC`;

function stateOf({ removed, paused, retryAt, hasWorker, failure }: ConsumerStatus, status: Status): string {
  if (removed) return "retired";
  if (paused) return "paused";
  if (!hasWorker) return "no worker";
  if (retryAt) return `down, next try ${utc(retryAt)}`;
  return standstillOf(status)?.toLowerCase() ?? (failure ? "failing" : "active");
}

export function describeStatus(status: Status, concerns: Concern[]): string {
  const { events, stripeOutage } = status;
  const oldest = events.oldestReceivedAt ? `; the oldest was received ${utc(events.oldestReceivedAt)}` : "";
  const summary = table([
    ["Account", `${status.accountId ?? "not yet known"}, ${status.livemode ? "live" : "test"} mode`],
    ["Events", `${events.pending} pending, ${events.retrying} retrying, ${events.dead} dead${oldest}`],
    ["Syncs", `${status.syncs} waiting`],
    ["Workers", `${status.workers} alive`],
    ["Last tick", status.tickedAt ? utc(status.tickedAt) : "never"],
    ["Drained", status.drained ? "yes" : "no"],
  ]);
  const consumers = table([
    ["Name", "Kind", "Waiting", "Retrying", "Held", "Dead", "State"],
    ...status.consumers.map((c) => [c.name, c.kind, c.waiting, c.retrying, c.held, c.dead, stateOf(c, status)]),
  ]);
  return [
    summary,
    status.consumers.length > 0 && consumers,
    stripeOutage && `Reading Stripe has failed since ${utc(stripeOutage.since)}.`,
    ...concerns.map(({ title, detail }) => `${title}. ${detail}`),
    ...status.consumers.map(adviceOn).filter((advice) => !concerns.some(({ detail }) => detail === advice)),
  ]
    .filter(Boolean)
    .join("\n\n");
}
