import { HookledgerError } from "../lib/core/errors.ts";
import { refuseInput, splitList } from "../lib/core/input.ts";
import type { Instance } from "../lib/instance/instance.ts";
import { confirmRun } from "../lib/runs/confirm.ts";
import { getRun } from "../lib/runs/records/read.ts";
import type { ReplayInput } from "../lib/runs/records/replay.ts";
import type { Run } from "../lib/runs/records/run.ts";
import { previewReplay } from "../lib/runs/replay/start.ts";
import { agrees } from "./agrees.ts";
import { commandActor } from "./environment.ts";
import { followRun, type RunOptions, report } from "./follow-run.ts";
import { describeRun } from "./run-text.ts";
import { withRuns } from "./with-instance.ts";

interface Options
  extends RunOptions,
    Pick<ReplayInput, "from" | "to" | "zone" | "by" | "held" | "release" | "redo" | "onlyChanged"> {
  failures?: string;
  key?: string[];
  type?: string[];
  state?: string[];
  handler?: string[];
  destination?: string[];
  includeHistory?: boolean;
  sendAgain?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

async function previewOf(instance: Instance, id: string | undefined, options: Options): Promise<Run> {
  const { reason, json, dryRun, yes, ...asked } = options;
  if (id?.startsWith("run_")) {
    if (Object.keys(asked).length > 0)
      refuseInput("A dry run cannot be confirmed with different options. Make a new dry run instead.");
    const earlier = await getRun(instance.db, commandActor(), id);
    return earlier?.kind === "replay" && earlier.dryRun
      ? earlier
      : refuseInput(`${id} is not the dry run of a replay.`);
  }
  const { failures, key, type, state, handler = [], destination = [], includeHistory, sendAgain, ...same } = asked;
  return previewReplay(instance, commandActor(), {
    ...same,
    ...(id?.startsWith("evt_") ? { eventId: id } : { objectId: id }),
    failureGroup: failures,
    keys: key,
    types: type,
    states: state,
    consumers: splitList([...handler, ...destination]),
    history: includeHistory,
    resend: sendAgain,
  });
}

export function replay(id: string | undefined, options: Options): Promise<void> {
  const { reason, json, dryRun, yes } = options;
  return withRuns(async (instance) => {
    const preview = await followRun(instance, await previewOf(instance, id?.trim(), options));
    const howToConfirm = `To replay exactly this: hookledger replay ${preview.id} --yes`;
    const { selected } = preview.counts;
    if (dryRun || !selected || !["completed", "incomplete"].includes(preview.state)) {
      report(preview, options, selected ? { json: {}, text: howToConfirm } : undefined);
      if (!selected && id) throw new HookledgerError("not_found", `Nothing in the ledger or the mirror matches ${id}.`);
      return;
    }
    (json ? console.error : console.log)(`${describeRun(preview)}\n`);
    if (!yes && !(await agrees("Replay this?")))
      throw new HookledgerError("not_confirmed", `Nothing was replayed. ${howToConfirm}`);
    const run = await followRun(instance, await confirmRun(instance, commandActor(), preview.id, { reason }));
    report(run, options, { json: { preview: preview.report.preview }, text: "" });
  });
}
