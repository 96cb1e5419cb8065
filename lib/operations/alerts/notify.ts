import type { Queryable } from "../../core/db/client.ts";
import { messageOf } from "../../core/errors.ts";
import { backoffSeconds } from "../../core/pacing/backoff.ts";
import type { Severity } from "../../core/settings/settings.ts";
import type { Operations } from "../operations.ts";
import { type Channel, channelsOf } from "./channels.ts";

const LONGEST_GAP_SECONDS = 900;
/** More than a day of tries. */
const MAX_ATTEMPTS = 150;
/** A tick must end well within a serverless host's time limit. The next one goes on. */
const TIME_PER_TICK_MS = 10_000;

interface Claimed {
  id: bigint;
  alertId: bigint;
  status: string;
  attempts: number;
}

/** Worked out from the alerts, so that a channel added today hears of what is still firing, and later of its end. */
async function queueNotices(db: Queryable, channel: string, least: Severity): Promise<void> {
  await db.$executeRaw`
    INSERT INTO hookledger.alert_notices (alert_id, status, channel)
    SELECT a.id, owed.status, ${channel} FROM hookledger.alerts a, LATERAL (
      SELECT array_agg(status) AS queued FROM hookledger.alert_notices WHERE alert_id = a.id AND channel = ${channel}
    ) n, LATERAL (
      SELECT 'firing' AS status WHERE resolved_at IS NULL AND queued IS NULL AND severity IN ('critical', ${least})
      UNION ALL SELECT 'resolved' WHERE resolved_at IS NOT NULL AND queued = '{firing}'
    ) owed
    WHERE resolved_at IS NULL OR resolved_at > now() - interval '1 day'
    ORDER BY a.id ON CONFLICT DO NOTHING`;
}

/** Putting it off is its lease. The end of an alert is never told before its start. */
async function claimNotice(db: Queryable, channel: string): Promise<Claimed | undefined> {
  const [claimed] = await db.$queryRaw<Claimed[]>`
    UPDATE hookledger.alert_notices SET attempts = attempts + 1, due_at = now() + interval '2 minutes'
    WHERE id = (
      SELECT id FROM hookledger.alert_notices n WHERE channel = ${channel} AND due_at <= now() AND NOT EXISTS (
        SELECT FROM hookledger.alert_notices e
        WHERE e.alert_id = n.alert_id AND e.channel = n.channel AND e.id < n.id AND e.due_at IS NOT NULL)
      ORDER BY due_at, id LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, alert_id AS "alertId", status, attempts`;
  return claimed;
}

async function sendDue({ db, log, settings }: Operations, channel: string, { severity, send }: Channel): Promise<void> {
  await queueNotices(db, channel, severity);
  for (const deadline = performance.now() + TIME_PER_TICK_MS; performance.now() < deadline; ) {
    const notice = await claimNotice(db, channel);
    if (!notice) return;
    const { id, alertId, status, attempts } = notice;
    const alert = await db.alert.findUniqueOrThrow({ where: { id: alertId } });
    const error = await send({ alert, status }).then(() => null, messageOf);
    const retries = error !== null && attempts < MAX_ATTEMPTS;
    const wait = retries ? backoffSeconds(settings.work.retrySeconds, attempts, LONGEST_GAP_SECONDS) : null;
    await db.$executeRaw`
      UPDATE hookledger.alert_notices
      SET error = ${error}, due_at = now() + ${wait}::float8 * interval '1 second', sent_at = CASE WHEN ${error === null} THEN now() END
      WHERE id = ${id}`;
    if (error !== null) return log.error({ error, channel, kind: alert.kind, attempts }, "alert not sent");
  }
}

/** Sends each notice at least once. A channel that is down does not delay the others. */
export async function sendNotices(instance: Operations): Promise<void> {
  await Promise.all([...channelsOf(instance.settings)].map(([name, channel]) => sendDue(instance, name, channel)));
}
