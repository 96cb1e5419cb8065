import { audited } from "../../auth/audited.ts";
import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { refuseInput } from "../../core/input.ts";
import { auditedList, refuseMoreThanShown } from "../../core/shown.ts";
import { addItems } from "../engine/items.ts";
import { parseReason, type Submission, startRun } from "../engine/start.ts";
import type { RunContext } from "../records/context.ts";
import { knownChecks } from "../records/known-checks.ts";
import type { Run } from "../records/run.ts";

import { type FindingFilter, matching } from "./list-findings.ts";

/** Locks the findings that an action takes, and says which they are for the audit log. */
async function take(tx: Queryable, which: Sql, { shown }: FindingFilter): Promise<{ ids: string[]; details: object }> {
  const rows = await tx.$queryRaw<{ id: string; objectId: string }[]>`
    SELECT id::text, object_id AS "objectId" FROM hookledger.findings f WHERE ${which} ORDER BY f.id FOR UPDATE`;
  refuseMoreThanShown(rows.length, shown);
  const ids = rows.map(({ id }) => id);
  const objects = auditedList(rows.map(({ objectId }) => objectId));
  return { ids, details: { count: ids.length, ids: auditedList(ids), objects } };
}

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
  const input = { ...submission, filter: { ...filter, shown: undefined } };
  return startRun(pipeline, actor, { kind: "repair", request: { checks }, input }, async (tx, id, audit) => {
    const { ids, details } = await take(tx, open, filter);
    if (ids.length === 0) refuseInput("None of these findings is open, or they have changed since they were shown.");
    Object.assign(audit, details);
    await addItems(
      tx,
      { runId: id, list: "findings" },
      ids.map((key) => ({ key })),
    );
    await tx.run.update({ where: { id }, data: { counts: { selected: ids.length } } });
  });
}

/** Sets aside the open findings that match, for as long as they differ in no other way. Returns how many. */
export async function ignoreFindings(
  db: Database,
  actor: Actor,
  filter: FindingFilter,
  given: string,
): Promise<number> {
  requireRole(actor, "engineer");
  const reason = parseReason(given);
  const operation = { actor, role: "engineer", action: "findings.ignore", details: { reason } } as const;
  return audited(db, operation, async (tx) => {
    const { ids, details } = await take(tx, matching({ ...filter, state: "open" }), filter);
    Object.assign(operation.details, details);
    return tx.$executeRaw`
      UPDATE hookledger.findings SET state = 'ignored', resolution = ${`Ignored by ${actor.name}: ${reason}`}
      WHERE id = ANY(${ids}::bigint[])`;
  });
}

/** Undoes the ignoring of the findings that match and still last. Returns how many. */
export function reopenFindings(db: Database, actor: Actor, filter: FindingFilter): Promise<number> {
  const operation = { actor, role: "engineer", action: "findings.reopen", details: {} } as const;
  return audited(db, operation, async (tx) => {
    const { ids, details } = await take(
      tx,
      sql`${matching({ ...filter, state: "ignored" })} AND closed_at IS NULL`,
      filter,
    );
    Object.assign(operation.details, details);
    return tx.$executeRaw`
      UPDATE hookledger.findings SET state = 'open', resolution = NULL WHERE id = ANY(${ids}::bigint[])`;
  });
}
