// A delivery, its read and its tasks run in different processes and in batches, so their spans are linked through the event.

import type { Span } from "@opentelemetry/api";
import type { Core } from "../../core/core.ts";
import { type Sql, sql } from "../../core/db/sql.ts";
import { linkTo, referenceTo } from "../../core/trace.ts";

/** OpenTelemetry's default limit for one span. */
const MAX_LINKS = 128;

async function addLinks({ db, log }: Core, span: Span, references: Sql): Promise<void> {
  try {
    const rows = await db.$queryRaw<{ reference: string }[]>(references);
    span.addLinks(rows.map(({ reference }) => linkTo(reference)));
  } catch (error) {
    log.warn({ error }, "span not linked");
  }
}

/** Links a read to the deliveries that it answers, and leaves its reference for their tasks. */
export async function linkRead(core: Core, span: Span, eventIds: () => string[]): Promise<void> {
  const reference = referenceTo(span);
  if (!reference) return;
  const deliveries = sql`
    WITH noted AS (
      UPDATE hookledger.events SET read_span = ${reference} WHERE id = ANY(ARRAY(
        SELECT id FROM hookledger.events WHERE id = ANY(${eventIds()}::text[]) FOR NO KEY UPDATE SKIP LOCKED))
      RETURNING delivery_span
    )
    SELECT delivery_span AS reference FROM noted WHERE delivery_span IS NOT NULL LIMIT ${MAX_LINKS}`;
  await addLinks(core, span, deliveries);
}

/** Links an attempt to the deliveries and reads of the events that wait for its task. */
export async function linkAttempt(core: Core, span: Span, taskId: bigint): Promise<void> {
  if (!span.isRecording()) return;
  const causes = sql`
    SELECT DISTINCT reference FROM hookledger.task_events, LATERAL (
      SELECT unnest(ARRAY[delivery_span, read_span]) AS reference FROM hookledger.events WHERE id = event_id
    ) e WHERE task_id = ${taskId} AND reference IS NOT NULL LIMIT ${MAX_LINKS}`;
  await addLinks(core, span, causes);
}
