import { setTimeout as sleep } from "node:timers/promises";
import { persist } from "../../core/db/persist.ts";
import { groupCommit } from "../../core/pacing/group-commit.ts";
import { type BatchOptions, CLAIM_FOR_MS, LOOK_AGAIN_MS } from "../../core/work.ts";
import type { Consumer } from "../consumers/consumer.ts";
import { confirmHolds } from "../deployment/holds.ts";
import { prepareSending } from "../forwarding/forward.ts";
import { prepareHandling } from "../handlers/run-handler.ts";
import { lookAhead } from "../handlers/stale.ts";
import type { Pipeline } from "../pipeline.ts";
import { loadServed } from "../tasks/serving.ts";
import type { Task } from "../tasks/task.ts";
import { releaseUnstarted } from "../tasks/task-queue.ts";
import { claimTasks, type Round } from "./claim.ts";
import { type Attempt, finishTasksStillLeased } from "./finish.ts";
import { type Attempted, attemptTask } from "./run-task.ts";

/** Quick tasks are claimed several deep, so that they share the cost of a claim: about this much work at a time. */
const ROUND_MS = 400;
const MAX_DEPTH = 20;
/** A task that has not started by then is given back, so that a pause takes hold and no lease runs low. */
const START_WITHIN_MS = 1000;
/** While a round has more tasks to start, attempts gather this long to share a commit, which costs far more than a row. */
const GATHER_MS = 40;

/** What the rounds of one batch share. */
interface Shared {
  finish(attempt: Attempt): Promise<boolean>;
  listAhead(task: Task): Promise<void>;
  /** A round has no attempt left to make, and only records. */
  onAttempted(): void;
}

/**
 * Runs a round's tasks, `width` at a time. Returns how deep the next round should be.
 * A slot is free once its attempt has ended: recording the attempt does not keep the next task waiting.
 */
async function runRound(
  pipeline: Pipeline,
  consumer: Consumer,
  { tasks, width }: Round,
  { signal, inngestRunId }: BatchOptions,
  { finish, listAhead, onAttempted }: Shared,
): Promise<number> {
  const prepare =
    consumer.kind === "destination"
      ? prepareSending(pipeline, consumer, tasks)
      : prepareHandling(pipeline, consumer, tasks, listAhead);
  const recording: Promise<unknown>[] = [];
  const record = (what: Promise<unknown>): void =>
    void recording.push(
      what.catch((error) => pipeline.log.error({ error, consumer: consumer.name }, "task left to its lease")),
    );
  const waiting = [...tasks];
  const giveBack = (): void => {
    const left = waiting.splice(0);
    if (left.length > 0) record(persist(() => releaseUnstarted(pipeline.db, left)));
  };
  const timer = setTimeout(giveBack, START_WITHIN_MS);
  let [spentMs, attempts] = [0, 0];

  const ended: Attempted[] = [];
  let gathering: NodeJS.Timeout | undefined;
  function recordEnded(): void {
    clearTimeout(gathering);
    gathering = undefined;
    for (const { attempt, afterwards } of ended.splice(0))
      record(finish({ ...attempt, inngestRunId }).then(afterwards));
  }

  async function runInSequence(): Promise<void> {
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      const { attempt, afterwards } = await attemptTask(pipeline, consumer, task, prepare);
      ended.push({ attempt, afterwards });
      attempts++;
      spentMs += "error" in attempt ? ROUND_MS : attempt.durationMs;
      if ("error" in attempt || signal?.aborted) giveBack();
      if (waiting.length === 0) recordEnded();
      else gathering ??= setTimeout(recordEnded, GATHER_MS);
    }
  }

  await Promise.all(Array.from({ length: width }, runInSequence));
  clearTimeout(timer);
  // In a backlog, the next round is claimed and loaded while this one is recorded.
  if (attempts > width) onAttempted();
  await Promise.all(recording);
  return Math.min(MAX_DEPTH, Math.ceil((ROUND_MS * attempts) / Math.max(1, spentMs)));
}

/** Runs the due tasks of one handler or destination, as many at once as it allows. Returns how many it claimed. */
export async function runDueTasks(pipeline: Pipeline, name: string, options: BatchOptions = {}): Promise<number> {
  const served = (await loadServed(pipeline)).find(({ consumer }) => consumer.name === name);
  if (!served || (await confirmHolds(pipeline)).tasks) return 0;
  const { consumer, canRun } = served;
  const record = groupCommit(500, (attempts: Attempt[]) =>
    persist(() => finishTasksStillLeased(pipeline, consumer, attempts)),
  );
  const succeeded = new Set<bigint>();
  let progress = new AbortController();
  const shared: Shared = {
    finish(attempt) {
      if (!("error" in attempt)) succeeded.add(attempt.task.id);
      return record(attempt).finally(() => succeeded.delete(attempt.task.id));
    },
    listAhead: lookAhead(pipeline),
    onAttempted: () => progress.abort(null),
  };
  const deadline = performance.now() + CLAIM_FOR_MS;
  const rounds = new Set<Promise<void>>();
  let [claimed, depth] = [0, 1];
  try {
    while (!options.signal?.aborted && performance.now() < deadline) {
      progress = new AbortController();
      const round = await claimTasks(pipeline, consumer, { depth, canRun, succeeded: [...succeeded] });
      if (round.tasks.length > 0) {
        claimed += round.tasks.length;
        const running: Promise<void> = runRound(pipeline, consumer, round, options, shared).then((nextDepth) => {
          round.end();
          depth = nextDepth;
          rounds.delete(running);
          progress.abort(null);
        });
        rounds.add(running);
        // A round of one leaves slots free.
        if (round.tasks.length === 1) continue;
      }
      if (progress.signal.aborted) continue;
      if (rounds.size === 0) break;
      await sleep(LOOK_AGAIN_MS, undefined, { signal: progress.signal }).catch(() => {});
    }
  } finally {
    if (rounds.size > 0) options.onWaiting?.();
    await Promise.all(rounds);
  }
  return claimed;
}
