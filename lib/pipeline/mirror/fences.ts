import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { type DueObject, type Found, type Refresh, unitOf } from "./refresh.ts";

/** A number above every fence and sync id issued so far. Take it before the reads that it stands for. */
export async function takeWatermark(db: Queryable): Promise<number> {
  const [{ watermark }] = await db.$queryRaw<
    [{ watermark: number }]
  >`SELECT nextval('hookledger.syncs_id_seq')::float8 AS watermark`;
  return watermark;
}

interface FenceRow {
  key: string;
  fence: number;
  leased: boolean;
  data: Found["data"] | null;
  deleted: boolean | null;
}

export interface FenceCheck {
  accepted: Refresh[];
  refused: Refresh[];
  /** What the mirror held, by key. */
  before: Map<string, Found>;
}

/**
 * Decides which reads may be written, and moves their fences.
 *
 * A leased read passes if its token is still the fence, even after its lease ran out: nobody has read since.
 * Any other read passes only if nobody holds a lease and the fence has not moved since `watermark`. Either way, no
 * accepted read can overlap it, so it is the newest.
 */
export async function passFences(tx: Queryable, refreshes: readonly Refresh[], watermark: number): Promise<FenceCheck> {
  const keys = refreshes.map((refresh) => refresh.key);
  // Creates the fences that are missing and locks the rest, all in key order.
  await tx.$executeRaw`
    INSERT INTO hookledger.fences (key, fence) SELECT key, 0 FROM unnest(${keys}::text[]) key ORDER BY key
    ON CONFLICT (key) DO UPDATE SET fence = 0 WHERE false`;
  const rows = await tx.$queryRaw<FenceRow[]>`
    SELECT f.key, fence::float8, coalesce(leased_until > clock_timestamp(), false) AS leased, o.data, o.deleted
    FROM hookledger.fences f
    LEFT JOIN LATERAL (SELECT data, deleted FROM hookledger.objects WHERE key = f.key LIMIT 1) o ON true
    WHERE f.key = ANY(${keys})`;
  const fences = new Map(rows.map((row) => [row.key, row]));
  const passes = ({ key, lease }: Refresh): boolean => {
    const row = fences.get(key);
    return row !== undefined && (lease === undefined ? !row.leased && row.fence < watermark : row.fence === lease);
  };
  const spoilt = new Set(refreshes.filter((refresh) => !passes(refresh)).map(unitOf));
  const isAccepted = (refresh: Refresh): boolean => !spoilt.has(unitOf(refresh));
  const accepted = refreshes.filter(isAccepted);

  await tx.$executeRaw`
    UPDATE hookledger.fences f
    SET fence = nextval('hookledger.syncs_id_seq'), leased_until = NULL,
      read_mark = CASE WHEN read THEN ${watermark}::bigint ELSE read_mark END,
      checked_at = CASE WHEN read THEN now() ELSE checked_at END
    FROM jsonb_to_recordset(${json(accepted.map(({ key, found }) => ({ key, read: Boolean(found) })))}::jsonb)
      AS a (key text, read boolean)
    WHERE f.key = a.key`;
  return {
    accepted,
    refused: refreshes.filter((refresh) => !isAccepted(refresh)),
    before: new Map(
      rows.flatMap(({ key, data, deleted }) => (data ? [[key, { data, deleted: deleted === true }]] : [])),
    ),
  };
}

/** Starts anew the leases that are still ours. One that is locked is being committed, and needs no more time. */
export function renewLeasesStillHeld(db: Queryable, objects: readonly DueObject[], seconds: number): Promise<number> {
  return db.$executeRaw`
    WITH ours AS (
      SELECT f.key FROM hookledger.fences f
      JOIN jsonb_to_recordset(${json(objects.map(({ key, lease }) => ({ key, lease })))}::jsonb) AS v (key text, lease bigint)
        ON f.key = v.key AND f.fence = v.lease
      WHERE leased_until IS NOT NULL FOR UPDATE OF f SKIP LOCKED
    )
    UPDATE hookledger.fences f SET leased_until = now() + ${seconds}::float8 * interval '1 second'
    FROM ours WHERE f.key = ours.key`;
}

/** Gives up the leases that are still ours. Returns their keys. */
export async function releaseLeasesStillHeld(tx: Queryable, objects: readonly DueObject[]): Promise<Set<string>> {
  const released = await tx.$queryRaw<{ key: string }[]>`
    WITH ours AS (
      SELECT f.key FROM hookledger.fences f
      JOIN jsonb_to_recordset(${json(objects.map(({ key, lease }) => ({ key, lease })))}::jsonb) AS v (key text, lease bigint)
        ON f.key = v.key AND f.fence = v.lease
      ORDER BY f.key FOR UPDATE OF f
    )
    UPDATE hookledger.fences f SET leased_until = NULL FROM ours WHERE f.key = ours.key RETURNING f.key`;
  return new Set(released.map((row) => row.key));
}
