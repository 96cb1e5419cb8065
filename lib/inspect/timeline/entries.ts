import { groupBy } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { findingOf } from "../../runs/records/finding.ts";
import { type ObjectRef, refOf } from "../../stripe/object-ref.ts";
import { type FindingRow, findingRows } from "../lists/findings.ts";
import { readTasks, type TaskRow } from "../lists/tasks.ts";
import { currencies, type FieldChange, fieldChanges } from "../views/field-changes.ts";

interface EventEntry {
  kind: "event";
  eventId: string;
  type: string;
  state: string;
  source: string;
  object: ObjectRef;
  created: Date;
  deliveries: { receivedAt: Date; duplicate: boolean }[];
}

interface ChangeEntry {
  kind: "change";
  object: ObjectRef;
  change: string;
  fields: FieldChange[];
  cause: string;
  runId: string | null;
  leftTerminal: boolean;
}

interface TaskEntry {
  kind: "task";
  task: TaskRow;
}

/** What a person did, from the audit log. */
interface ActionEntry {
  kind: "action";
  actor: string;
  action: string;
  subject: string | null;
  details: unknown;
}

interface FindingEntry {
  kind: "finding";
  finding: FindingRow;
}

interface ReplayEntry {
  kind: "replay";
  runId: string;
  state: string;
  startedBy: string;
  reason: string;
}

export type Entry = EventEntry | ChangeEntry | TaskEntry | ActionEntry | FindingEntry | ReplayEntry;
type Loaded = [id: string | bigint, entry: Entry][];

const MAX_DELIVERIES = 500;

/** Reads the entries of one kind, by id. */
export const LOADERS: Record<Entry["kind"], (db: Queryable, ids: string[]) => Promise<Loaded>> = {
  async event(db, ids) {
    const [events, deliveries] = await Promise.all([
      db.event.findMany({ where: { id: { in: ids } }, omit: { payload: true } }),
      db.delivery.findMany({ where: { eventId: { in: ids } }, orderBy: { receivedAt: "asc" }, take: MAX_DELIVERIES }),
    ]);
    const deliveriesOf = groupBy(deliveries, ({ eventId }) => eventId);
    return events.map(({ id, type, state, source, objectKey, created }) => [
      id,
      {
        kind: "event",
        eventId: id,
        type,
        state,
        source,
        object: refOf(objectKey),
        created,
        deliveries: (deliveriesOf.get(id) ?? []).map(({ receivedAt, duplicate }) => ({ receivedAt, duplicate })),
      },
    ]);
  },

  async change(db, ids) {
    const changes = await db.change.findMany({ where: { id: { in: ids.map(BigInt) } } });
    const currencyOf = await currencies(
      db,
      changes.map(({ objectKey }) => objectKey),
    );
    return changes.map(({ id, objectKey, kind, differences, cause, runId, leftTerminal }) => {
      const fields = fieldChanges(differences, currencyOf.get(objectKey));
      return [id, { kind: "change", object: refOf(objectKey), change: kind, fields, cause, runId, leftTerminal }];
    });
  },

  async task(db, ids) {
    return (await readTasks(db, ids.map(BigInt))).map((task) => [task.id, { kind: "task", task }]);
  },

  async finding(db, ids) {
    const found = await db.finding.findMany({ where: { id: { in: ids.map(BigInt) } } });
    const rows = await findingRows(db, found.map(findingOf));
    return rows.map((finding) => [finding.id, { kind: "finding", finding }]);
  },

  async replay(db, ids) {
    const runs = await db.run.findMany({ where: { id: { in: ids } } });
    return runs.map(({ id, state, startedBy, reason }) => [
      id,
      { kind: "replay", runId: id, state, startedBy, reason },
    ]);
  },

  async action(db, ids) {
    const entries = await db.auditEntry.findMany({ where: { id: { in: ids.map(BigInt) } } });
    return entries.map(({ id, actor, action, subject, details }) => [
      id,
      { kind: "action", actor, action, subject, details },
    ]);
  },
};
