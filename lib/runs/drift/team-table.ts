import { type Actor, requireRole } from "../../auth/roles.ts";
import { storable } from "../../core/db/json.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import type { TeamRow } from "../records/check.ts";
import { typesCheckedBy } from "../records/check.ts";
import type { RunContext } from "../records/context.ts";
import type { Finding } from "../records/finding.ts";
import { knownChecks } from "../records/known-checks.ts";
import { listFindings } from "./list-findings.ts";

/** What one of the team's tables last said about an object. */
export interface TableAnswer {
  check: string;
  /** Null if the table has not been read since the object was made: it is not checked. */
  checkedAt: Date | null;
  /** Empty if the table had no row for it. */
  rows: TeamRow[];
  /** How the table disagrees with Stripe, open or ignored. */
  findings: Finding[];
}

/** The objects of an erased customer are not checked: a copy of their rows would bring personal data back. */
export function isErased(objectId: Sql): Sql {
  return sql`EXISTS (
    SELECT FROM hookledger.erased_ids erased
    WHERE erased.id = ANY(${objectId}::text || ARRAY(SELECT customer_id FROM hookledger.objects owned WHERE owned.id = ${objectId})))`;
}

export function tableCheckpoint(check: string): string {
  return `table ${check}`;
}

/** One answer per check of the object's type. With none, the object is not checked. */
export async function readTeamTables(
  pipeline: RunContext,
  actor: Actor,
  object: { id: string; type: string },
): Promise<TableAnswer[]> {
  requireRole(actor, "support");
  const { db } = pipeline;
  const objectId = storable(object.id);
  const answers: TableAnswer[] = [];
  for (const { name: check } of (await knownChecks(pipeline)).filter((one) =>
    typesCheckedBy(one).includes(object.type),
  )) {
    const row = await db.teamRow.findUnique({ where: { check_objectId: { check, objectId } } });
    const [read] = await db.$queryRaw<{ at: Date }[]>`
      SELECT at FROM hookledger.checkpoints WHERE name = ${tableCheckpoint(check)} AND NOT EXISTS (
        SELECT FROM hookledger.objects WHERE id = ${objectId} AND to_timestamp((data ->> 'created')::float8) > at
      ) AND NOT ${isErased(sql`${objectId}`)}`;
    const { rows: findings } = await listFindings(db, actor, { check, objectId });
    answers.push({
      check,
      checkedAt: row?.readAt ?? read?.at ?? null,
      rows: (row?.rows ?? []) as TeamRow[],
      findings: findings.filter(({ closedAt }) => closedAt === null),
    });
  }
  return answers;
}
