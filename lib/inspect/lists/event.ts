import { type Actor, hasRole, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import type { Event } from "../../core/db/generated/client.ts";
import { storable } from "../../core/db/json.ts";
import { sql } from "../../core/db/sql.ts";
import { whenErased } from "../../pipeline/erasure/erased.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { masked } from "../views/mask.ts";
import { type AttemptRow, newestAttempts, readTasks, type TaskRow } from "./tasks.ts";

export interface EventDetail extends Omit<Event, "payload" | "objectKey"> {
  /** Null once it is past retention. */
  payload: object | null;
  /** When its customer's personal data was erased, which scrubs the payload. */
  erasedAt: Date | null;
  deliveries: { id: string; duplicate: boolean; signedWith: string; receivedAt: Date }[];
  /** The read of Stripe that it still waits for. `nextAttemptAt` is null when that is dead. */
  sync: { attempts: number; error: string | null; nextAttemptAt: Date | null } | null;
  /** Failed reads of Stripe. */
  attempts: AttemptRow[];
  tasks: TaskRow[];
  /** Handlers and destinations that take its type, but started after it. */
  neverRun: string[];
}

const MAX_ROWS = 100;

export async function readEvent(db: Database, actor: Actor, eventId: string): Promise<EventDetail | null> {
  requireRole(actor, "support");
  const found = await db.event.findUnique({ where: { id: storable(eventId) } });
  if (!found) return null;
  const { objectKey, ...event } = found;
  const payload = event.payload === null ? null : JSON.parse(event.payload);
  const where = { eventId: event.id };
  const [deliveries, sync, attempts, waitedFor, later, erasedAt] = await Promise.all([
    db.delivery.findMany({ where, orderBy: { id: "asc" }, take: MAX_ROWS }),
    db.sync.findFirst({ where, orderBy: { attempts: "desc" } }),
    db.$queryRaw<AttemptRow[]>(newestAttempts(sql`a.event_id = ${event.id} AND a.task_id IS NULL`)),
    db.taskEvent.findMany({ where, orderBy: { taskId: "desc" }, take: MAX_ROWS }),
    db.consumer.findMany({
      where: { kind: { in: ["event", "destination"] }, retiredAt: null, startedAt: { gt: event.created } },
    }),
    whenErased(db, { key: objectKey, data: payload?.data?.object, eventIds: [event.id] }),
  ]);
  const tasks = await readTasks(
    db,
    waitedFor.map(({ taskId }) => taskId),
    { withStacks: hasRole(actor, "engineer") },
  );
  const missed = later.filter(
    ({ name, types, formats }) =>
      matchesType(types, event.type) && formats.includes(event.format) && !tasks.some((task) => task.consumer === name),
  );
  return masked({
    ...event,
    payload,
    erasedAt,
    deliveries: deliveries.map(({ id, duplicate, secret, receivedAt }) => ({
      id: String(id),
      duplicate,
      signedWith: secret,
      receivedAt,
    })),
    sync: sync && { attempts: sync.attempts, error: sync.error, nextAttemptAt: sync.dueAt },
    attempts,
    tasks,
    neverRun: event.state === "processed" ? missed.map(({ name }) => name) : [],
  });
}
