import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { json, storable } from "../../core/db/json.ts";
import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import { refuseInput } from "../../core/input.ts";
import { settleEvents } from "../ledger/settle.ts";
import { eventsOfTasks } from "../tasks/task.ts";
import { dismissTasksOf } from "../tasks/task-queue.ts";
import { requireConsumer } from "./names.ts";
import { readCoverage } from "./workers.ts";

async function dismissUnfinished(tx: Queryable, name: string, which: Sql, sentence: string): Promise<number> {
  const dismissed = await dismissTasksOf(tx, name, which, storable(sentence));
  await settleEvents(tx, await eventsOfTasks(tx, dismissed));
  return dismissed.length;
}

/** Ends a handler or destination: it gets no more tasks, and its unfinished ones are dismissed. Returns how many. */
export function retire(db: Database, actor: Actor, name: string): Promise<number> {
  return audited(db, { actor, role: "engineer", action: "consumer.retire", subject: name }, async (tx) => {
    await requireConsumer(tx, name);
    // Waits for the commits that are planning tasks for it.
    await tx.$executeRaw`SELECT FROM hookledger.consumers WHERE name = ${name} FOR UPDATE`;
    await tx.$executeRaw`
      UPDATE hookledger.consumers SET removed_at = coalesce(removed_at, now()), retired_by = ${actor.name} WHERE name = ${name}`;
    return dismissUnfinished(tx, name, sql`true`, `Retired by ${actor.name}`);
  });
}

/** Ends the types that only earlier releases gave a name. Returns how many of their tasks it dismissed. */
export function retireOldTypes(db: Database, actor: Actor, name: string): Promise<number> {
  return audited(db, { actor, role: "engineer", action: "consumer.retire_types", subject: name }, async (tx) => {
    await requireConsumer(tx, name);
    await tx.$executeRaw`SELECT FROM hookledger.consumers WHERE name = ${name} FOR UPDATE`;
    const { live = [], isUnserved } = (await readCoverage(tx)).find((consumer) => consumer.name === name) ?? {};
    if (live.length === 0)
      refuseInput(`No running worker has "${name}", so its present types are not known. Start one first.`);
    await tx.$executeRaw`
      DELETE FROM hookledger.consumer_versions WHERE name = ${name} AND version NOT IN (
        SELECT hookledger.version_of(kind, types, formats)
        FROM jsonb_to_recordset(${json(live)}::jsonb) AS (kind text, types text[], formats text[]))`;
    return isUnserved ? dismissUnfinished(tx, name, isUnserved, `Its type was retired by ${actor.name}`) : 0;
  });
}

/** Brings a retired name back with a new start, since something else may have done its work meanwhile. */
export async function reinstate(db: Database, actor: Actor, name: string): Promise<void> {
  await audited(db, { actor, role: "engineer", action: "consumer.activate", subject: name }, async (tx) => {
    await requireConsumer(tx, name);
    const changed = await tx.$executeRaw`
      UPDATE hookledger.consumers SET removed_at = NULL, retired_by = NULL, started_at = now(), is_direct = NULL
      WHERE name = ${name} AND removed_at IS NOT NULL`;
    if (changed === 0) refuseInput(`"${name}" is not retired.`);
  });
}
