import { type Actor, requireRole } from "../../auth/roles.ts";
import { parseObjectTypes } from "../scan/object-types.ts";
import type { Run } from "../records/run.ts";
import { type Submission, startRun } from "../engine/start.ts";
import type { Runtime } from "../../instance/instance.ts";

export interface BackfillInput extends Submission {
  /** Object types. Default: all that are mirrored. */
  types?: string[];
}

/** Copies what Stripe holds into the mirror. */
export async function startBackfill(runtime: Runtime, actor: Actor, input: BackfillInput): Promise<Run> {
  requireRole(actor, "engineer");
  return startRun(runtime, actor, { kind: "backfill", request: { types: parseObjectTypes(input.types) }, input });
}
