import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { type Submission, startRun } from "../engine/start.ts";
import type { Run } from "../records/run.ts";
import { parseObjectTypes } from "../scan/object-types.ts";

export interface BackfillInput extends Submission {
  /** Object types. Default: all that are mirrored. */
  types?: string[];
  /** Show what would change and what handlers would write, and do neither. */
  dryRun?: boolean;
}

/** Copies what Stripe holds into the mirror. */
export async function startBackfill(pipeline: Pipeline, actor: Actor, input: BackfillInput): Promise<Run> {
  requireRole(actor, "engineer");
  return startRun(pipeline, actor, {
    kind: "backfill",
    dryRun: input.dryRun,
    request: { types: parseObjectTypes(input.types) },
    input,
  });
}
