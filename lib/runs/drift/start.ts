import { type Actor, requireRole } from "../../auth/roles.ts";
import { type Submission, startRun } from "../engine/start.ts";
import { typesCheckedBy } from "../records/check.ts";
import type { RunContext } from "../records/context.ts";
import { knownChecks } from "../records/known-checks.ts";
import type { Run } from "../records/run.ts";
import { parseObjectTypes } from "../scan/object-types.ts";

export interface DriftInput extends Submission {
  /** Object types. Default: all that are mirrored. */
  types?: string[];
  /** Record findings, and repair nothing. */
  dryRun?: boolean;
}

/** Compares Stripe with the mirror and repairs the mirror, then runs the built-in checks and the team's. */
export async function startDrift(pipeline: RunContext, actor: Actor, input: DriftInput): Promise<Run> {
  requireRole(actor, "engineer");
  const types = parseObjectTypes(input.types);
  const isCovered = (check: { type: string }): boolean =>
    typesCheckedBy(check).some((type) => types?.includes(type) ?? true);
  const checks = (await knownChecks(pipeline)).filter(isCovered).map(({ name }) => name);
  return startRun(pipeline, actor, { kind: "drift", dryRun: input.dryRun, request: { types, checks }, input });
}
