import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { customerOf } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { addItems, hasItems, itemsAfter, type List } from "../engine/items.ts";
import { waitForFlights } from "../engine/settle.ts";
import type { TeamCheck, TeamRow } from "../records/check.ts";
import { readFresh, readingRoom } from "../scan/read-fresh.ts";
import { subjectsOf } from "./check-subjects.ts";
import { judgeRows } from "./judge-row.ts";
import { readTable } from "./read-table.ts";
import { closeFindings, type Disagreement, recordFindings } from "./record-findings.ts";
import { isErased } from "./team-table.ts";

interface Cursor {
  phase: number;
  after: string;
  waited: boolean;
  /** When the table was first read, on the database's clock. */
  beganAt: string;
}

type Phase = (batch: Batch<Cursor>, check: TeamCheck, suspects: List) => Promise<Outcome>;

/** An object and the team's rows for it. */
interface Pair {
  key: string;
  rows: TeamRow[] | null;
}

interface Suspect extends Pair {
  customerId: string | null;
  isMirrored: boolean;
  isInFlight: boolean;
  /** The mirror is known to be behind. */
  isBehind: boolean;
}

function rowsNamed(check: TeamCheck, ids: Sql): Sql {
  return sql`(SELECT jsonb_agg(one) FROM hookledger.team_rows, jsonb_array_elements(rows) one
    WHERE check_name = ${check.name} AND object_id = ANY(${ids}))`;
}

const OBJECTS_AT_ONCE = 500;

const readFirst: Phase = async (batch, check) => {
  const { at, count } = await readTable(batch, check);
  batch.cursor.beganAt = at.toISOString();
  batch.count({ rows: count });
  return "done";
};

const suspectObjects: Phase = async ({ pipeline: { db }, cursor }, check, suspects) => {
  const { isSubject, ids, load } = subjectsOf(check);
  const pairs = await db.$queryRaw<Pair[]>`
    SELECT key, ${rowsNamed(check, ids)} AS rows
    FROM hookledger.objects o WHERE ${isSubject} AND key > ${cursor.after ?? ""} AND NOT ${isErased(sql`o.id`)}
    ORDER BY key LIMIT ${OBJECTS_AT_ONCE}`;
  const subjects = await load(
    db,
    pairs.map(({ key }) => key),
  );
  await addItems(
    db,
    suspects,
    pairs.flatMap(({ key, rows }) => (judgeRows(check, subjects.get(key) ?? null, rows ?? []) ? [{ key }] : [])),
  );
  cursor.after = pairs.at(-1)?.key;
  return pairs.length < OBJECTS_AT_ONCE ? "done" : "more";
};

/** Objects of which the mirror is known to be behind. */
const suspectBehind: Phase = async ({ pipeline: { db } }, check, { runId, list }) => {
  await db.$executeRaw`
    INSERT INTO hookledger.run_items (run_id, list, key)
    SELECT ${runId}, ${list}, object_key FROM hookledger.findings
    WHERE check_name = 'mirror' AND closed_at IS NULL AND object_type = ${check.type}
    ON CONFLICT DO NOTHING`;
  return "done";
};

/** Rows that name no subject. */
const suspectStrayRows: Phase = async ({ pipeline: { db }, cursor }, check, suspects) => {
  const { isSubject, ids, keyFor } = subjectsOf(check);
  const strays = await db.$queryRaw<{ id: string }[]>`
    SELECT object_id AS id FROM hookledger.team_rows t
    WHERE check_name = ${check.name} AND object_id > ${cursor.after ?? ""} AND NOT EXISTS (
      SELECT FROM hookledger.objects o
      WHERE o.id = ANY(t.object_id || ARRAY(SELECT customer_id FROM hookledger.customers WHERE customer_account = t.object_id))
        AND ${isSubject} AND t.object_id = ANY(${ids}))
    ORDER BY object_id LIMIT ${OBJECTS_AT_ONCE}`;
  await addItems(
    db,
    suspects,
    strays.map(({ id }) => ({ key: keyFor(id) })),
  );
  cursor.after = strays.at(-1)?.id;
  return strays.length < OBJECTS_AT_ONCE ? "done" : "more";
};

const readAgain: Phase = async (batch, check, suspects) => {
  if (!(await hasItems(batch.pipeline.db, suspects))) return "done";
  return waitForFlights(batch) ?? readTable(batch, check).then(() => "done");
};

/** A backfill has yet to finish the customer `o`, or their grace period has ended and the next tick will say so. */
const CUSTOMER_IN_FLIGHT = sql`(
  EXISTS (SELECT FROM hookledger.customers WHERE customer_id = o.id AND (awaits_handlers OR coverage = 'importing'))
  OR EXISTS (
    SELECT FROM hookledger.subscription_statuses t JOIN hookledger.subscription_access a USING (subscription_id)
    WHERE t.customer_id = o.id AND t.status = 'past_due' AND in_grace <> has_access))`;

/** A change is in flight if it came after the first read of the table, or is still on its way to the team's system. */
function loadSuspects({ pipeline, cursor }: Batch<Cursor>, check: TeamCheck, keys: string[]): Promise<Suspect[]> {
  const { ids, parts } = subjectsOf(check);
  return pipeline.db.$queryRaw`
    SELECT s.key, o.customer_id AS "customerId", o.key IS NOT NULL AS "isMirrored", ${rowsNamed(check, sql`s.id || ${ids}`)} AS rows,
      EXISTS (SELECT FROM hookledger.objects WHERE key = ANY(p.keys) AND changed_at > ${cursor.beganAt}::timestamptz)
        OR EXISTS (SELECT FROM hookledger.syncs WHERE object_key = ANY(p.keys) AND due_at IS NOT NULL)
        OR EXISTS (
          SELECT FROM hookledger.tasks WHERE object_key = s.key AND (
            state IN ('pending', 'running', 'retrying') AND created_at > now() - interval '1 hour'
            OR state = 'done' AND last_attempt_at > ${cursor.beganAt}::timestamptz
          )
        ) OR ${check.type === "customer_state" ? CUSTOMER_IN_FLIGHT : sql`false`} AS "isInFlight",
      EXISTS (
        SELECT FROM hookledger.findings WHERE check_name = 'mirror' AND closed_at IS NULL
          AND (object_key = ANY(p.keys) OR o.type = 'customer' AND object_type = 'subscription' AND customer_id = o.id)
      ) AS "isBehind"
    FROM unnest(${keys}::text[], ${keys.map((key) => refOf(key).id)}::text[]) s (key, id)
    LEFT JOIN hookledger.objects o USING (key), LATERAL (SELECT s.key || ${parts} AS keys OFFSET 0) p`;
}

/** The subject of each suspect: null if Stripe has none, and absent if that cannot be told now. */
async function subjectsFor(
  batch: Batch<Cursor>,
  check: TeamCheck,
  suspects: Suspect[],
): Promise<Map<string, object | null>> {
  const { load, isObject } = subjectsOf(check);
  // A path of dots would name another resource.
  const isUnsure = ({ key, isMirrored, isBehind, isInFlight }: Suspect): boolean =>
    (isBehind || !isMirrored) && !isInFlight && !/^\.+\|/.test(key);
  const sure = suspects.filter((suspect) => !isUnsure(suspect)).map(({ key }) => key);
  const mirrored = await load(batch.pipeline.db, sure);
  const subjects = new Map(sure.map((key) => [key, mirrored.get(key) ?? null]));
  const toRead = suspects.filter((suspect) => isUnsure(suspect) && (isObject || !suspect.isMirrored));
  for (const { key, found } of await readFresh(batch, toRead)) {
    if (!found || found.deleted) subjects.set(key, null);
    else if (isObject) subjects.set(key, found.data);
  }
  return subjects;
}

const confirm: Phase = async (batch, check, suspects) => {
  const { pipeline, run, cursor } = batch;
  const { db } = pipeline;
  const keys = (await itemsAfter(db, suspects, cursor.after, readingRoom(batch))).map(({ key }) => key);
  if (keys.length === 0) return "done";
  const pairs = await loadSuspects(batch, check, keys);
  const subjects = await subjectsFor(batch, check, pairs);
  const disagreements: Disagreement[] = [];
  const undecided: string[] = [];
  for (const { key, rows, isInFlight, ...pair } of pairs) {
    const subject = subjects.get(key);
    const judgement = subject !== undefined && judgeRows(check, subject, rows ?? []);
    const customerId = pair.customerId ?? (subject ? customerOf(subject) : null);
    if (subject === undefined || (judgement && isInFlight)) undecided.push(key);
    else if (judgement) disagreements.push({ key, ...judgement, customerId });
  }
  await recordFindings(db, run.id, check.name, disagreements);
  await db.$executeRaw`
    UPDATE hookledger.findings SET last_seen_at = now()
    WHERE check_name = ${check.name} AND closed_at IS NULL AND object_key = ANY(${undecided}::text[])`;
  batch.count({ inFlight: undecided.length });
  cursor.after = keys.at(-1);
  return "more";
};

const closeTheRest: Phase = async ({ pipeline, cursor }, { name }) => {
  await closeFindings(
    pipeline.db,
    name,
    "The table agrees with Stripe again",
    sql`last_seen_at < ${cursor.beganAt}::timestamptz`,
  );
  return "done";
};

/** A disagreement must show in two reads of the table, some time apart, with nothing moving in between. */
const PHASES = [readFirst, suspectObjects, suspectBehind, suspectStrayRows, readAgain, confirm, closeTheRest];

async function advance(batch: Batch<Cursor>, name: string): Promise<Outcome> {
  const { pipeline, run, cursor } = batch;
  const check = pipeline.checks.find((one) => one.name === name);
  // Thrown, so that a process with the deployment's configuration takes the run over.
  if (!check)
    throw new HookledgerError("unknown_check", `This process's hookledger.config.ts has no check called “${name}”.`);
  const { phase = 0 } = cursor;
  try {
    const outcome = await PHASES[phase]?.(batch, check, { runId: run.id, list: `table ${name}` });
    if (outcome !== "done") return outcome ?? "done";
  } catch (error) {
    if (!isHookledgerError(error, "check_failed")) throw error;
    batch.gap(`The check “${name}” did not finish. ${error.message}`);
    return "done";
  }
  Object.assign(cursor, { phase: phase + 1, after: undefined });
  batch.fraction = (phase + 1) / PHASES.length;
  return "more";
}

export function checkTable(name: string): Step {
  return { activity: `Checking your table “${name}”`, weight: 3, advance: (batch) => advance(batch, name) };
}
