import { audited } from "../../auth/audited.ts";
import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { refuseInput } from "../../core/input.ts";
import { parseReason, type Submission, startRun } from "../engine/start.ts";
import type { RunContext } from "../records/context.ts";
import { knownChecks } from "../records/known-checks.ts";
import type { Run } from "../records/run.ts";

import { type FindingFilter, matching } from "./list-findings.ts";

/** Starts a run that repairs the open findings that match, such as `{ ids: [id] }`, and checks them again. */
export async function repairFindings(
  pipeline: RunContext,
  actor: Actor,
  filter: FindingFilter,
  submission: Submission,
): Promise<Run> {
  requireRole(actor, "engineer");
  const open = matching({ ...filter, state: "open" });
  const named = await pipeline.db.$queryRaw<
    { name: string }[]
  >`SELECT DISTINCT check_name AS name FROM hookledger.findings WHERE ${open}`;
  const checks = (await knownChecks(pipeline))
    .map(({ name }) => name)
    .filter((name) => named.some((one) => one.name === name));
  const input = { ...submission, filter };
  return startRun(pipeline, actor, { kind: "repair", request: { checks }, input }, async (tx, id) => {
    const selected = await tx.$executeRaw`
      INSERT INTO hookledger.run_items (run_id, list, key) SELECT ${id}, 'findings', id::text FROM hookledger.findings WHERE ${open}`;
    if (selected === 0) refuseInput("None of these findings is open.");
    await tx.run.update({ where: { id }, data: { counts: { selected } } });
  });
}

/** Sets aside the open findings that match. They stay so for as long as the disagreement lasts. Returns how many. */
export async function ignoreFindings(
  db: Database,
  actor: Actor,
  filter: FindingFilter,
  given: string,
): Promise<number> {
  requireRole(actor, "engineer");
  const reason = parseReason(given);
  const operation = { actor, role: "engineer", action: "findings.ignore", details: { reason, ...filter } } as const;
  return audited(
    db,
    operation,
    (tx) => tx.$executeRaw`
      UPDATE hookledger.findings SET state = 'ignored', resolution = ${`Ignored by ${actor.name}: ${reason}`}
      WHERE ${matching({ ...filter, state: "open" })}`,
  );
}
