import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { storable } from "../../core/db/json.ts";
import { refuseInput } from "../../core/input.ts";
import { presentRun, presentRuns } from "./present.ts";
import type { Run, RunKind, RunState } from "./run.ts";

export interface PageRequest {
  /** The `next` of the page before. */
  after?: string;
  /** Default 50. */
  limit?: number;
}

/** Newest first. */
export interface Page<Row> {
  rows: Row[];
  next: string | null;
}

export interface RunFilter {
  kind?: RunKind;
  state?: RunState;
  /** True for only the scheduled runs, false for only those that a person started. */
  scheduled?: boolean;
}

const MAX_LIMIT = 1000;

/** Checks the request, and reads one row more than it shows to learn whether there is another page. */
export async function readPage<Row extends { id: string }>(
  { after, limit = 50 }: PageRequest,
  cursor: RegExp,
  read: (take: number) => Promise<Row[]>,
): Promise<Page<Row>> {
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT)
    refuseInput(`A page has from 1 to ${MAX_LIMIT} rows.`);
  if (after && !cursor.test(after))
    refuseInput("That cursor does not belong to this list. Start again from the first page.");
  const rows = await read(limit + 1);
  return { rows: rows.slice(0, limit), next: rows.length > limit ? (rows[limit - 1]?.id ?? null) : null };
}

export async function getRun(db: Database, actor: Actor, id: string): Promise<Run | null> {
  requireRole(actor, "support");
  const row = await db.run.findUnique({ where: { id: storable(id) } });
  return row && presentRun(db, row);
}

export async function listRuns(db: Database, actor: Actor, query: RunFilter & PageRequest = {}): Promise<Page<Run>> {
  requireRole(actor, "support");
  const { kind, state, scheduled, after } = query;
  const schedule = scheduled === undefined ? undefined : scheduled ? { not: null } : null;
  const where = { kind, state, schedule, id: after ? { lt: after } : undefined };
  return readPage(query, /^run_\w+$/, async (take) =>
    presentRuns(db, await db.run.findMany({ where, orderBy: { id: "desc" }, take })),
  );
}
