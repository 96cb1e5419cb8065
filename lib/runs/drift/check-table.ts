import { sql } from "../../core/db/sql.ts";
import { HookledgerError, isHookledgerError } from "../../core/errors.ts";
import { customerOf, type StripeObject } from "../../stripe/object.ts";
import { keyOf, refOf } from "../../stripe/object-ref.ts";
import type { Batch, Outcome, Step } from "../engine/batch.ts";
import { addItems, hasItems, itemsAfter, type List } from "../engine/items.ts";
import { waitForFlights } from "../engine/settle.ts";
import type { TeamCheck, TeamRow } from "../records/check.ts";
import { readFresh, readingRoom } from "../scan/read-fresh.ts";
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
  data: StripeObject | null;
  rows: TeamRow[] | null;
}

const OBJECTS_AT_ONCE = 500;

const readFirst: Phase = async (batch, check) => {
  const { at, count } = await readTable(batch, check);
  batch.cursor.beganAt = at.toISOString();
  batch.count({ rows: count });
  return "done";
};

const suspectObjects: Phase = async ({ pipeline: { db }, cursor }, check, suspects) => {
  const pairs = await db.$queryRaw<Pair[]>`
    SELECT key, CASE WHEN NOT deleted THEN data END AS data,
      (SELECT rows FROM hookledger.team_rows WHERE check_name = ${check.name} AND object_id = id)
    FROM hookledger.objects o WHERE type = ${check.type} AND key > ${cursor.after ?? ""} AND NOT ${isErased(sql`o.id`)}
    ORDER BY key LIMIT ${OBJECTS_AT_ONCE}`;
  await addItems(
    db,
    suspects,
    pairs.flatMap(({ key, data, rows }) => (judgeRows(check, data, rows ?? []) ? [{ key }] : [])),
  );
  cursor.after = pairs.at(-1)?.key;
  return pairs.length < OBJECTS_AT_ONCE ? "done" : "more";
};

/** Rows that name no mirrored object, and objects of which the mirror is known to be behind. */
const suspectTheRest: Phase = async ({ pipeline: { db } }, { name, type }, { runId, list }) => {
  await db.$executeRaw`
    INSERT INTO hookledger.run_items (run_id, list, key)
    SELECT ${runId}, ${list}, object_key FROM hookledger.findings WHERE check_name = 'mirror' AND closed_at IS NULL AND object_type = ${type}
    UNION
    SELECT ${runId}, ${list}, object_id || ${keyOf({ id: "", type, account: "" })} FROM hookledger.team_rows
    WHERE check_name = ${name} AND NOT EXISTS (SELECT FROM hookledger.objects WHERE id = object_id AND type = ${type})
    ON CONFLICT DO NOTHING`;
  return "done";
};

const readAgain: Phase = async (batch, check, suspects) => {
  if (!(await hasItems(batch.pipeline.db, suspects))) return "done";
  return waitForFlights(batch) ?? readTable(batch, check).then(() => "done");
};

/** A change is in flight if it came after the first read of the table, or is still on its way to the team's system. */
function loadSuspects(
  { pipeline, cursor }: Batch<Cursor>,
  check: TeamCheck,
  keys: string[],
): Promise<(Pair & { isInFlight: boolean; isUnsure: boolean })[]> {
  const ids = keys.map((key) => refOf(key).id);
  return pipeline.db.$queryRaw`
    SELECT s.key, CASE WHEN NOT o.deleted THEN o.data END AS data,
      (SELECT rows FROM hookledger.team_rows WHERE check_name = ${check.name} AND object_id = s.id),
      coalesce(o.changed_at > ${cursor.beganAt}::timestamptz, false)
        OR EXISTS (SELECT FROM hookledger.syncs WHERE object_key = s.key AND due_at IS NOT NULL)
        OR EXISTS (
          SELECT FROM hookledger.tasks WHERE object_key = s.key AND (
            state IN ('pending', 'running', 'retrying') AND created_at > now() - interval '1 hour'
            OR state = 'done' AND last_attempt_at > ${cursor.beganAt}::timestamptz
          )
        ) AS "isInFlight",
      o.key IS NULL OR EXISTS (
        SELECT FROM hookledger.findings WHERE check_name = 'mirror' AND object_key = s.key AND closed_at IS NULL
      ) AS "isUnsure"
    FROM unnest(${keys}::text[], ${ids}::text[]) s (key, id) LEFT JOIN hookledger.objects o USING (key)`;
}

const confirm: Phase = async (batch, check, suspects) => {
  const { pipeline, run, cursor } = batch;
  const { db } = pipeline;
  const keys = (await itemsAfter(db, suspects, cursor.after, readingRoom(batch))).map(({ key }) => key);
  if (keys.length === 0) return "done";
  const pairs = await loadSuspects(batch, check, keys);
  // A path of dots would name another resource.
  const unsure = pairs.filter(({ key, isUnsure, isInFlight }) => isUnsure && !isInFlight && !/^\.+\|/.test(key));
  const fresh = new Map(
    (await readFresh(batch, unsure)).map(({ key, found }) => [key, found && !found.deleted ? found.data : null]),
  );
  const disagreements: Disagreement[] = [];
  const undecided: string[] = [];
  for (const pair of pairs) {
    const { key, rows, isInFlight } = pair;
    const object = unsure.includes(pair) ? fresh.get(key) : pair.data;
    const judgement = object !== undefined && judgeRows(check, object, rows ?? []);
    if (object === undefined || (judgement && isInFlight)) undecided.push(key);
    else if (judgement) disagreements.push({ key, ...judgement, customerId: object && customerOf(object) });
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
const PHASES = [readFirst, suspectObjects, suspectTheRest, readAgain, confirm, closeTheRest];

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
