import type { ConsumerStatus, Status } from "../lib/pipeline/deployment/status.ts";
import { adviceOn } from "../lib/pipeline/deployment/status.ts";
import { table } from "./table.ts";

const utc = (time: Date): string => `${time.toISOString().slice(0, 19).replace("T", " ")} UTC`;

function stateOf({ removed, paused, retryAt, hasWorker }: ConsumerStatus): string {
  if (removed) return "retired";
  if (paused) return "paused";
  if (!hasWorker) return "no worker";
  return retryAt ? `down, next try ${utc(retryAt)}` : "active";
}

export function describeStatus(status: Status): string {
  const { events, stripeOutage, hold } = status;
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
    ...status.consumers.map((c) => [c.name, c.kind, c.waiting, c.retrying, c.held, c.dead, stateOf(c)]),
  ]);
  return [
    summary,
    status.consumers.length > 0 && consumers,
    stripeOutage && `Reading Stripe has failed since ${utc(stripeOutage.since)}: ${stripeOutage.message}`,
    hold?.message,
    ...status.consumers.map(adviceOn),
  ]
    .filter(Boolean)
    .join("\n\n");
}
