import { randomBytes } from "node:crypto";
import { audited } from "../../auth/audited.ts";
import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { parseInput, typedText } from "../../core/input.ts";
import { RUNS } from "../../core/work.ts";
import { requireOwnKey } from "../../pipeline/deployment/holds.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { presentRun } from "../records/present.ts";
import type { Job, Run } from "../records/run.ts";
import type { ScheduleName } from "../records/schedules.ts";

/** What a person gives with any run. */
export interface Submission {
  reason: string;
  /**
   * Made once per form or API call. A second submit with it gives the first run, even after that has ended.
   * Without it, the same input gives the same run for as long as that is running.
   */
  idempotencyKey?: string;
}

export type NewRun = Job & { dryRun?: boolean; previewId?: string };

interface Origin {
  id: string;
  startedBy: string;
  reason: string;
  claim: string;
  schedule?: ScheduleName;
  idempotencyKey?: string;
}

export function newRunId(now: Date): string {
  return `run_${now.getTime().toString(36).padStart(9, "0")}${randomBytes(5).toString("hex")}`;
}

export function parseReason(reason: unknown): string {
  return parseInput(typedText("reason", 500), reason);
}

/** False if a run with its claim, key or preview exists. */
export async function insertRunUnlessRepeated(tx: Queryable, run: NewRun & Origin, now: Date): Promise<boolean> {
  const inserted = await tx.$executeRaw`
    INSERT INTO hookledger.runs (id, kind, dry_run, schedule, started_by, reason, request, preview_id, idempotency_key,
      claim, started_at)
    VALUES (${run.id}, ${run.kind}, ${run.dryRun ?? false}, ${run.schedule ?? null}, ${run.startedBy}, ${run.reason},
      ${json(run.request)}::jsonb, ${run.previewId ?? null}, ${run.idempotencyKey ?? null}, ${run.claim}, ${now})
    ON CONFLICT DO NOTHING`;
  return inserted > 0;
}

/** Starts a run for a person. `input` is what they typed, and `prepare` commits with the run. */
export async function startRun(
  pipeline: Pipeline,
  actor: Actor,
  run: NewRun & { input: Submission },
  prepare?: (tx: Queryable, id: string, auditDetails: object) => Promise<unknown>,
): Promise<Run> {
  requireRole(actor, "engineer");
  await requireOwnKey(pipeline);
  const { db } = pipeline;
  const { kind, request, dryRun = false, previewId } = run;
  const { reason: given, idempotencyKey: key, ...asked } = run.input;
  const reason = parseReason(given);
  const id = newRunId(pipeline.now());
  const claim = fingerprint([kind, dryRun, previewId, asked], 32);
  const idempotencyKey = key ? fingerprint([claim, actor.name, key], 32) : undefined;
  const action = `${kind}.${kind === "replay" && dryRun ? "preview" : "start"}`;
  const details = { reason, dryRun, previewId, ...request, typed: asked };
  try {
    await audited(db, { actor, role: "engineer", action, subject: id, details }, async (tx) => {
      const origin = { id, startedBy: actor.name, reason, claim, idempotencyKey };
      if (!(await insertRunUnlessRepeated(tx, { ...run, ...origin }, pipeline.now()))) {
        throw new HookledgerError("repeated", "This run has been started already.");
      }
      await prepare?.(tx, id, details);
    });
  } catch (error) {
    if (!isHookledgerError(error, "repeated")) throw error;
  }
  const row = await db.run.findFirst({
    where: { OR: [{ id }, { claim }, { idempotencyKey }, { previewId }] },
    orderBy: { id: "asc" },
  });
  // The run that stood in the way has ended in this instant.
  if (!row) return startRun(pipeline, actor, run, prepare);
  await pipeline.wake(RUNS);
  return presentRun(db, row);
}
