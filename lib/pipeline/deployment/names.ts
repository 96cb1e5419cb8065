import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { sql } from "../../core/db/sql.ts";
import { HookledgerError } from "../../core/errors.ts";
import type { Consumer } from "../consumers/consumer.ts";
import { triggerOf } from "../consumers/triggers.ts";
import { settleEvents } from "../ledger/settle.ts";
import { eventsOfTasks } from "../tasks/task.ts";
import { renameTasks } from "../tasks/task-queue.ts";

/** Gives `to` all that `from` had: its start, effect keys and tasks. If `to` has a key or a task too, the one that is done stays. */
async function rename(tx: Queryable, from: string, to: string): Promise<void> {
  const rows = await tx.$queryRaw<{ name: string }[]>`
    SELECT name FROM hookledger.consumers WHERE name IN (${from}, ${to}) ORDER BY name FOR UPDATE`;
  if (!rows.some(({ name }) => name === from)) return;
  if (rows.length === 1) {
    // The row itself is renamed, so that a commit which is waiting for it finds it.
    await tx.$executeRaw`
      UPDATE hookledger.consumers SET name = ${to}, former_names = array_remove(former_names, ${to}) || name,
        started_at = CASE WHEN removed_at IS NULL THEN started_at ELSE now() END, removed_at = NULL, retired_by = NULL
      WHERE name = ${from}`;
  } else {
    await tx.$executeRaw`
      WITH old AS (DELETE FROM hookledger.consumers WHERE name = ${from} RETURNING *)
      UPDATE hookledger.consumers c SET former_names = c.former_names || old.former_names || old.name,
        started_at = CASE WHEN old.removed_at IS NULL THEN least(c.started_at, old.started_at) ELSE c.started_at END
      FROM old WHERE c.name = ${to}`;
  }
  await settleEvents(tx, await eventsOfTasks(tx, await renameTasks(tx, from, to)));
  await tx.$executeRaw`
    DELETE FROM hookledger.effects e USING hookledger.effects old, hookledger.effects new
    WHERE old.consumer = ${from} AND new.consumer = ${to} AND hookledger.hashed_key(new.key) = hookledger.hashed_key(old.key)
      AND hookledger.hashed_key(e.key) = hookledger.hashed_key(old.key)
      AND e.consumer = CASE WHEN old.state = 'done' AND new.state <> 'done' THEN ${to} ELSE ${from} END`;
  await tx.$executeRaw`UPDATE hookledger.effects SET consumer = ${to} WHERE consumer = ${from}`;
}

/** Applies each `formerly`. A former name that stands in the config beside its successor is a new consumer. */
export async function carryOverNames(tx: Queryable, consumers: readonly Consumer[]): Promise<void> {
  for (const { name, formerly } of consumers) for (const former of formerly) await rename(tx, former, name);
  const names = consumers.map(({ name }) => name);
  await tx.$executeRaw`
    UPDATE hookledger.consumers SET former_names = ARRAY(SELECT unnest(former_names) EXCEPT SELECT unnest(${names}::text[]))
    WHERE name = ANY(${names}::text[]) AND former_names && ${names}::text[]`;
}

/** Registers the names and types that are new, and ends none. A name's start is set by the first worker that has it. */
export async function registerNames(tx: Queryable, consumers: readonly Consumer[]): Promise<void> {
  const own = sql`
    SELECT coalesce((SELECT name FROM hookledger.consumers WHERE given.name = ANY(former_names)), name) AS name, kind, types, formats
    FROM jsonb_to_recordset(${json(consumers.map(triggerOf))}::jsonb) AS given (name text, kind text, types text[], formats text[])`;
  // A name that left the config before names had to be retired has no `retired_by`, and starts anew.
  await tx.$executeRaw`
    INSERT INTO hookledger.consumers AS c (name, kind, types, formats) SELECT DISTINCT ON (name) * FROM (${own}) own ORDER BY name
    ON CONFLICT (name) DO UPDATE SET kind = excluded.kind, types = excluded.types, formats = excluded.formats,
      removed_at = NULL, started_at = CASE WHEN c.removed_at IS NULL THEN c.started_at ELSE now() END,
      is_direct = CASE WHEN c.removed_at IS NULL THEN c.is_direct END
    WHERE c.retired_by IS NULL`;
  await tx.$executeRaw`
    INSERT INTO hookledger.consumer_versions
    SELECT name, hookledger.version_of(kind, types, formats), kind, types, formats FROM (${own}) own ON CONFLICT DO NOTHING`;
}

export async function requireConsumer(tx: Queryable, name: string): Promise<void> {
  const names = (await tx.consumer.findMany({ orderBy: { name: "asc" } })).map((consumer) => consumer.name);
  if (names.includes(name)) return;
  const known = names.length > 0 ? `There are: ${names.join(", ")}.` : "There are none.";
  throw new HookledgerError("not_found", `No handler or destination is called "${name}". ${known}`);
}
