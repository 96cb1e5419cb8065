import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { Prisma } from "../../core/db/generated/client.ts";
import { storable } from "../../core/db/json.ts";
import { allOf, type Sql, sql } from "../../core/db/sql.ts";
import { refuseInput } from "../../core/input.ts";
import type { Shown } from "../../core/shown.ts";
import type { Finding, FindingKind, FindingState } from "../records/finding.ts";
import { type Page, type PageRequest, readPage } from "../records/read.ts";

/** Whatever is given must all hold. */
export interface FindingFilter {
  ids?: string[];
  state?: FindingState;
  check?: string;
  kind?: FindingKind;
  objectType?: string;
  objectId?: string;
  customerId?: string;
  /** Found, or found again, by this run. */
  runId?: string;
  /** Standing as it did when a page showed it. */
  shown?: Shown;
}

const ID = /^\d{1,18}$/;
const EXPORT_BATCH = 1000;

/** A condition on `hookledger.findings`. */
export function matching({ ids, runId, shown, ...filter }: FindingFilter): Sql {
  if (ids?.some((id) => !ID.test(id))) refuseInput("A finding's id is a whole number.");
  const { state, check, kind, objectType, objectId, customerId } = filter;
  const columns = {
    state,
    check_name: check,
    kind,
    object_type: objectType,
    object_id: objectId,
    customer_id: customerId,
  };
  return allOf(
    ...Object.entries(columns).map(([column, value]) => value && sql`${Prisma.raw(column)} = ${storable(value)}`),
    ids && sql`id = ANY(${ids}::bigint[])`,
    shown && sql`changed_at <= ${shown.at}`,
    runId && sql`run_ids @> ARRAY[${storable(runId)}]::text[]`,
  );
}

export async function listFindings(
  db: Database,
  actor: Actor,
  query: FindingFilter & PageRequest = {},
): Promise<Page<Finding>> {
  requireRole(actor, "support");
  return readPage(
    query,
    ID,
    (take) => db.$queryRaw<Finding[]>`
      SELECT id::text, check_name AS check, kind, object_id AS "objectId", object_type AS "objectType",
        object_key AS "objectKey", customer_id AS "customerId", differences, cause, state, resolution, run_ids AS "runIds",
        first_seen_at AS "firstSeenAt", last_seen_at AS "lastSeenAt", closed_at AS "closedAt"
      FROM hookledger.findings f
      WHERE ${allOf(matching(query), query.after && sql`id < ${query.after}::bigint`)}
      ORDER BY f.id DESC LIMIT ${take}`,
  );
}

/** Every match, a batch at a time, for an export. No connection is held while the reader is slow. */
export async function* streamFindings(
  db: Database,
  actor: Actor,
  filter: FindingFilter = {},
): AsyncGenerator<Finding[]> {
  for (let after: string | null | undefined; after !== null; ) {
    const page: Page<Finding> = await listFindings(db, actor, { ...filter, after, limit: EXPORT_BATCH });
    yield page.rows;
    after = page.next;
  }
}

export interface FindingCount {
  check: string;
  kind: FindingKind;
  state: FindingState;
  count: number;
}

export async function countFindings(db: Database, actor: Actor, filter: FindingFilter = {}): Promise<FindingCount[]> {
  requireRole(actor, "support");
  return db.$queryRaw<FindingCount[]>`
    SELECT check_name AS check, kind, state, count(*)::int FROM hookledger.findings WHERE ${matching(filter)}
    GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`;
}
