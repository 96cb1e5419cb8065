import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { sql } from "../../core/db/sql.ts";
import { type Shown, shownAt } from "../../core/shown.ts";

/** Errors that differ only in e-mail addresses, ids, quoted keys and numbers have one cause. */
const CAUSE = sql`regexp_replace(left(coalesce(error, ''), 300),
  '[[:alnum:]._%+''-]+@[[:alnum:].-]+|[a-z]+_[A-Za-z0-9_]*[A-Z0-9][A-Za-z0-9_]*|"[^"]*"|[0-9a-f-]{16,}|[0-9]+(?:[.,:][0-9]+)*', '…', 'g')`;

/** A status code is the one number that tells causes apart. */
const STATUS_CODE = sql`substring(lower(left(error, 300)) FROM
  '(?:^|(?:status|code|http|answered|returned|responded with|error)[ :=(]{1,3})([345][0-9]{2})(?![0-9]|[,.][0-9]| ?m?s(?![a-z]))')`;

/** Every sync and task in trouble, with the id of its group. A sync has no consumer. */
export const FAILURES = sql`(
  SELECT *, left(md5(concat_ws(' ', consumer, state, error_code, ${CAUSE}, ${STATUS_CODE})), 16) AS group_id FROM (
    SELECT id, NULL AS consumer, CASE WHEN due_at IS NULL THEN 'dead' ELSE 'retrying' END AS state, error_code, error,
      object_key, event_id, attempts, requested_at AS first_at, coalesce(failed_at, requested_at) AS last_at, due_at
    FROM hookledger.syncs WHERE error_code IS NOT NULL
    UNION ALL
    SELECT id, consumer, state, CASE WHEN state = 'held' THEN 'held' ELSE error_code END,
      CASE WHEN state <> 'held' THEN error
        WHEN error_code = 'unserved' THEN 'No worker could run this for more than a day, and it may have been done another way'
        ELSE 'The database is a restored backup or a copy, and this may have run since it was taken' END,
      object_key, coalesce(event_id, (SELECT min(event_id) FROM hookledger.task_events WHERE task_id = id)), attempts,
      coalesce(first_attempt_at, created_at), coalesce(last_attempt_at, created_at),
      CASE WHEN state = 'retrying' THEN due_at END
    FROM hookledger.tasks WHERE state IN ('retrying', 'held', 'dead')
  ) all_failures
)`;

export interface FailureGroup {
  id: string;
  /** Null where reading Stripe failed. */
  consumer: string | null;
  state: "retrying" | "held" | "dead";
  code: string;
  /** The newest error. */
  message: string;
  count: number;
  firstSeenAt: Date;
  lastSeenAt: Date;
  nextRetryAt: Date | null;
  /** How many groups there are, listed or not. */
  outOf: number;
  /** The objects of its newest few members. */
  newestKeys: string[];
  shown: Shown;
}

/** A handler or destination with all its dead and retrying tasks. */
export interface FailingHandler {
  name: string;
  shown: Required<Shown>;
}

export interface Failure {
  objectKey: string;
  eventId: string | null;
  attempts: number;
  message: string;
  lastSeenAt: Date;
  nextRetryAt: Date | null;
}

const MAX_ROWS = 100;

/** The largest groups, those that need a person first. */
export async function listFailureGroups(db: Database, actor: Actor): Promise<FailureGroup[]> {
  requireRole(actor, "support");
  const at = await shownAt(db);
  const groups = await db.$queryRaw<Omit<FailureGroup, "shown">[]>`
    SELECT group_id AS id, consumer, state, error_code AS code, (array_agg(error ORDER BY last_at DESC))[1] AS message,
      count(*)::int, min(first_at) AS "firstSeenAt", max(last_at) AS "lastSeenAt", min(due_at) AS "nextRetryAt",
      (count(*) OVER ())::int AS "outOf", (array_agg(object_key ORDER BY last_at DESC))[1:3] AS "newestKeys"
    FROM ${FAILURES} f GROUP BY 1, 2, 3, 4 ORDER BY state, count(*) DESC LIMIT ${MAX_ROWS}`;
  return groups.map((group) => ({ ...group, shown: { at, count: group.count } }));
}

/** What `retryHandler` would take, for each handler or destination that has any. */
export async function listFailingHandlers(db: Database, actor: Actor): Promise<FailingHandler[]> {
  requireRole(actor, "support");
  const at = await shownAt(db);
  const rows = await db.$queryRaw<{ name: string; count: number }[]>`
    SELECT consumer AS name, count(*)::int FROM hookledger.tasks
    WHERE state IN ('retrying', 'held', 'dead') AND state <> 'held' GROUP BY 1 ORDER BY 1`;
  return rows.map(({ name, count }) => ({ name, shown: { at, count } }));
}

/** The newest members of a group. */
export async function listFailures(db: Database, actor: Actor, groupId: string): Promise<Failure[]> {
  requireRole(actor, "support");
  return db.$queryRaw<Failure[]>`
    SELECT object_key AS "objectKey", event_id AS "eventId", attempts, error AS message, last_at AS "lastSeenAt",
      due_at AS "nextRetryAt"
    FROM ${FAILURES} f WHERE group_id = ${groupId} ORDER BY last_at DESC LIMIT ${MAX_ROWS}`;
}
