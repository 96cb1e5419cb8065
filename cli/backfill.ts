import { refuseInput } from "../lib/core/input.ts";
import { STATE_KINDS } from "../lib/pipeline/consumers/consumer.ts";
import { loadTriggers } from "../lib/pipeline/consumers/triggers.ts";
import { startBackfill } from "../lib/runs/backfill/start.ts";
import { startOverMirror } from "../lib/runs/over-mirror.ts";
import { commandActor } from "./environment.ts";
import type { RunOptions } from "./follow-run.ts";
import { followRun, report } from "./follow-run.ts";
import { withRuns } from "./with-instance.ts";

interface Options extends RunOptions {
  type?: string[];
  handler?: string[];
  dryRun?: boolean;
}

const LATER_HANDLERS =
  "No onCustomer or onObject handler has started yet, so none ran. Once one has, `hookledger backfill --handler NAME` runs it over the mirror.";

export function backfill(options: Options): Promise<void> {
  const { reason, type: types, handler: handlers, dryRun } = options;
  if (handlers && (types || dryRun))
    refuseInput("--handler runs over the whole mirror, and takes neither --type nor --dry-run.");
  return withRuns(async (instance) => {
    const started = handlers
      ? await startOverMirror(instance, commandActor(), { reason, handlers })
      : await startBackfill(instance, commandActor(), { reason, types, dryRun });
    const run = await followRun(instance, started);
    const hasHandlers = (await loadTriggers(instance.db)).some(({ kind }) => STATE_KINDS.includes(kind));
    report(run, options, { json: {}, text: hasHandlers ? "" : LATER_HANDLERS });
  });
}
