import type { Installation } from "../../core/db/generated/client.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { readHolds } from "../../pipeline/deployment/holds.ts";
import type { Operations } from "../operations.ts";
import { upcomingWork } from "./upcoming.ts";

export interface PipelineProblem {
  code: "database_unavailable" | "ledger_unwritable" | "tick_stopped" | "work_stuck" | "held";
  message: string;
}

export interface PipelineHealth {
  ok: boolean;
  problems: PipelineProblem[];
}

const MINUTE_MS = 60_000;
export const RUNNER_TITLES = {
  tick_stopped: "The runner has stopped ticking",
  work_stuck: "Work is due and nothing is doing it",
};
export const RUNNER_FIX = "Check the server and Inngest. `hookledger work` drains the ledger meanwhile.";

/** How often the deployment's runner ticks on Inngest, or 0 if it is embedded. This process's settings may be a console's. */
export function tickMinutesOf({ tickMinutes }: Installation, { inngest }: Settings): number {
  return tickMinutes ?? inngest?.tickMinutes ?? 0;
}

/** One missed tick is forgiven. The embedded runner ticks several times a minute. */
export function tickIsOverdue(tickMinutes: number, lastTick: Date, now: Date): boolean {
  const minutes = tickMinutes > 0 ? 2 * tickMinutes + 1 : 2;
  return now.getTime() - lastTick.getTime() > minutes * MINUTE_MS;
}

/** Work that could be done now, and has been due for too long. A long queue whose tasks are being tried is not stuck. */
async function isStuck(instance: Operations): Promise<boolean> {
  const since = new Date(instance.now().getTime() - instance.settings.alerts.backlogMinutes * MINUTE_MS);
  const overdue = (await upcomingWork(instance)).filter(({ dueAt }) => dueAt < since.getTime()).map(({ work }) => work);
  if (overdue.some((work) => work.kind === "sync" && !work.background)) return true;
  for (const work of overdue) {
    if (work.kind !== "tasks") continue;
    const tried = await instance.db.$executeRaw`
      SELECT FROM hookledger.attempts WHERE started_at > ${since}
        AND (SELECT consumer FROM hookledger.tasks WHERE id = task_id) = ${work.consumer}
      ORDER BY started_at DESC LIMIT 1`;
    if (tried === 0) return true;
  }
  return false;
}

export interface RunnerProblem extends PipelineProblem {
  code: "tick_stopped" | "work_stuck";
}

/** What no alert can be trusted to report, because it is the runner that raises alerts. */
export async function runnerProblems(instance: Operations): Promise<RunnerProblem[]> {
  const installation = await instance.db.installation.findFirstOrThrow();
  const { tickedAt, installedAt } = installation;
  const problems: RunnerProblem[] = [];
  if (tickIsOverdue(tickMinutesOf(installation, instance.settings), tickedAt ?? installedAt, instance.now())) {
    problems.push({ code: "tick_stopped", message: `${RUNNER_TITLES.tick_stopped}. ${RUNNER_FIX}` });
  }
  if (await isStuck(instance)) {
    problems.push({ code: "work_stuck", message: `${RUNNER_TITLES.work_stuck}. ${RUNNER_FIX}` });
  }
  return problems;
}

async function findProblems(instance: Operations): Promise<PipelineProblem[]> {
  const { tasks: hold } = await readHolds(instance);
  const problems: PipelineProblem[] = await runnerProblems(instance);
  if (await instance.intake.isFailing())
    problems.push({ code: "ledger_unwritable", message: "Deliveries cannot be stored." });
  if (hold && hold.code !== "paused") {
    problems.push({ code: "held", message: "Work is held. `hookledger status` says why." });
  }
  return problems;
}

/** For an outside monitor, which needs no token, so it names no account, address or handler. */
export async function pipelineHealth(instance: Operations): Promise<PipelineHealth> {
  const problems = await findProblems(instance).catch((error: unknown): PipelineProblem[] => {
    instance.log.error({ error }, "pipeline health not read");
    return [{ code: "database_unavailable", message: "The database cannot be read." }];
  });
  return { ok: problems.length === 0, problems };
}
