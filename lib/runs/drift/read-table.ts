import { groupBy } from "../../core/collections.ts";
import { json } from "../../core/db/json.ts";
import { sql } from "../../core/db/sql.ts";
import { HookledgerError, messageOf } from "../../core/errors.ts";
import type { Batch } from "../engine/batch.ts";
import type { TeamCheck, TeamRow } from "../records/check.ts";
import { plainRow } from "./judge-row.ts";
import { isErased, tableCheckpoint } from "./team-table.ts";

const ROWS_AT_ONCE = 1000;
/** A slow table gives smaller chunks, so that it is not taken for one that has stalled. */
const CHUNK_MS = 1000;
const MAX_ID_LENGTH = 500;
/** A table that gives nothing for this long must not hold up the other runs. */
const STALL_SECONDS = 120;

function idOf(row: TeamRow): string {
  if (typeof row !== "object" || row === null || !("id" in row))
    throw new Error("Each row needs an “id” column that holds the Stripe id.");
  return String(row.id ?? "")
    .trim()
    .slice(0, MAX_ID_LENGTH);
}

async function* chunksOf(check: TeamCheck): AsyncGenerator<{ id: string; row: TeamRow }[]> {
  let chunk: { id: string; row: TeamRow }[] = [];
  let dueAt = Date.now() + CHUNK_MS;
  try {
    for await (const row of await check.rows()) {
      chunk.push({ id: idOf(row), row: plainRow(row) });
      if (chunk.length < ROWS_AT_ONCE && Date.now() < dueAt) continue;
      yield chunk;
      chunk = [];
      dueAt = Date.now() + CHUNK_MS;
    }
  } catch (cause) {
    throw new HookledgerError("check_failed", `Its rows could not be read: ${messageOf(cause)}`, { cause });
  }
  yield chunk;
}

function unlessStalled<T>(next: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const stalled = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new HookledgerError("check_failed", `Its rows stopped coming for ${STALL_SECONDS} s.`)),
      STALL_SECONDS * 1000,
    );
  });
  return Promise.race([next, stalled]).finally(() => clearTimeout(timer));
}

/**
 * Copies a team's rows into `team_rows`, in place of the last copy. An iterable cannot be resumed, so it is read to its
 * end however long that takes. Returns when it began, on the database's clock, and how many rows there were.
 */
export async function readTable(batch: Batch, check: TeamCheck): Promise<{ at: Date; count: number }> {
  const { db } = batch.pipeline;
  const [{ at }] = await db.$queryRaw<[{ at: Date }]>`SELECT date_trunc('milliseconds', clock_timestamp()) AS at`;
  const chunks = chunksOf(check);
  let count = 0;
  try {
    for (let next = await unlessStalled(chunks.next()); !next.done; next = await unlessStalled(chunks.next())) {
      count += next.value.length;
      const byId = groupBy(next.value, ({ id }) => id);
      if (byId.delete("")) batch.note(`The check “${check.name}” skipped rows that have no Stripe id.`);
      const rows = [...byId].map(([id, same]) => ({ id, rows: same.map(({ row }) => row) }));
      await db.$executeRaw`
        INSERT INTO hookledger.team_rows AS t (check_name, object_id, rows, read_at)
        SELECT ${check.name}, id, rows, ${at} FROM jsonb_to_recordset(${json(rows)}::jsonb) AS r (id text, rows jsonb)
        WHERE NOT ${isErased(sql`r.id`)} ORDER BY id
        ON CONFLICT (check_name, object_id) DO UPDATE
        SET rows = CASE WHEN t.read_at = excluded.read_at THEN t.rows || excluded.rows ELSE excluded.rows END, read_at = excluded.read_at
        WHERE t.read_at <= excluded.read_at`;
      await batch.save();
    }
  } finally {
    // Lets the team's connection go. It is not awaited, since an iterable that has stalled would never answer.
    chunks.return(undefined).catch(() => {});
  }
  await db.teamRow.deleteMany({ where: { check: check.name, readAt: { lt: at } } });
  const name = tableCheckpoint(check.name);
  await db.checkpoint.upsert({ where: { name }, create: { name, at }, update: { at } });
  return { at, count };
}
