import type { Pool } from "pg";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import type { Envelope } from "./envelope.ts";
import { INSERT_EVENT_SYNCS } from "./sync-queue.ts";

export interface Arrival {
  envelope: Envelope;
  /** Fingerprint of the signing secret, for a delivery. Null for an event that reconciliation found. */
  secret: string | null;
  runId?: string;
  /** Of the delivery, if it is traced. */
  span?: string;
}

/** JSON text cannot hold a control character, so payloads travel in one parameter with no escaping. */
const SEPARATOR = "\x1e";

/**
 * Stores events, their deliveries and the syncs that they call for, in one statement that returns the new ids.
 *
 * A duplicate calls for a sync only if it is the first delivery since the newest handler or destination started,
 * because each of those gets what Stripe delivers after its start.
 */
function recording(arrivals: readonly Arrival[]): Sql {
  const unseen = new Set(arrivals.map(({ envelope }) => envelope.id));
  const rows = arrivals.map(({ envelope, secret, runId, span }) => ({
    ...envelope,
    payload: undefined,
    secret,
    runId,
    span,
    first: unseen.delete(envelope.id),
  }));
  const payloads = arrivals.map(({ envelope }) => envelope.payload).join(SEPARATOR);
  return sql`
    WITH arrivals AS (
      SELECT * FROM ROWS FROM (
        json_to_recordset(${json(rows)}::json) AS (
          id text, type text, format text, account text, context text, livemode boolean, "apiVersion" text,
          "requestId" text, "objectId" text, "objectType" text, "objectKey" text, "customerId" text, created float8,
          path text, "objectCreated" bigint, "listedAt" bigint, secret text, "runId" text, span text, first boolean
        ),
        string_to_table(${payloads}, ${SEPARATOR})
      ) WITH ORDINALITY a
    ), inserted AS (
      INSERT INTO hookledger.events (id, type, format, account, context, livemode, api_version, request_id, object_id,
        object_type, object_key, object_path, customer_id, created, source, payload, delivery_span)
      SELECT id, type, format, account, context, livemode, "apiVersion", "requestId", "objectId", "objectType",
        "objectKey", path, "customerId", to_timestamp(created), CASE WHEN secret IS NULL THEN 'reconcile' ELSE 'webhook' END,
        string_to_table, span
      FROM arrivals a
      -- ON CONFLICT alone would wait for a worker that is updating the row.
      WHERE first AND (SELECT true FROM hookledger.events e WHERE e.id = a.id) IS NULL
      ORDER BY id
      ON CONFLICT DO NOTHING
      RETURNING id
    ), delivered AS (
      INSERT INTO hookledger.deliveries (event_id, duplicate, secret)
      SELECT id, NOT (first AND id IN (SELECT id FROM inserted)), secret FROM arrivals WHERE secret IS NOT NULL
      ORDER BY ordinality
    ), requested AS (
      ${INSERT_EVENT_SYNCS}
      SELECT "objectKey", "objectCreated", "listedAt", CASE WHEN secret IS NULL THEN 'reconcile' ELSE 'webhook' END,
        secret IS NULL, id, "runId"
      FROM arrivals a
      WHERE first AND (id IN (SELECT id FROM inserted) OR secret IS NOT NULL AND
        coalesce((SELECT max(received_at) FROM hookledger.deliveries d WHERE d.event_id = a.id), '-infinity')
          < (SELECT max(started_at) FROM hookledger.consumers WHERE removed_at IS NULL))
      ORDER BY ordinality
    )
    SELECT id FROM inserted
    UNION ALL
    -- The answer promises that the event is on disk, whatever the server's default.
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`;
}

function newness(arrivals: readonly Arrival[], inserted: { id: string }[]): boolean[] {
  const fresh = new Set(inserted.map((row) => row.id));
  return arrivals.map(({ envelope }) => fresh.delete(envelope.id));
}

/** Says of each event whether it was new. */
export async function recordEvents(db: Queryable, arrivals: readonly Arrival[]): Promise<boolean[]> {
  return newness(arrivals, await db.$queryRaw(recording(arrivals)));
}

/** The same on Prisma's own pool, for the endpoint: its client would write every payload to JSON and read it back. */
export async function recordDeliveries(pool: Pick<Pool, "query">, arrivals: readonly Arrival[]): Promise<boolean[]> {
  const { text, values } = recording(arrivals);
  return newness(arrivals, (await pool.query(text, values)).rows);
}
