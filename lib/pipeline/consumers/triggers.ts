import type { Queryable } from "../../core/db/client.ts";
import type { Consumer } from "./consumer.ts";

/** As much of a handler or destination as planning its tasks needs. */
export interface Trigger {
  name: string;
  kind: Consumer["kind"];
  types: string[];
  formats: string[];
  /** Unix milliseconds. */
  startedAt: number;
  /** A destination had events from Stripe itself up to this time. */
  directUntil: number | null;
}

export function triggerOf(consumer: Consumer): Omit<Trigger, "startedAt" | "directUntil"> {
  const { name, kind, types } = consumer;
  const format = consumer.kind === "destination" ? consumer.format : "both";
  return { name, kind, types, formats: format === "both" ? ["snapshot", "thin"] : [format] };
}

/** The deployment's, and not this process's: a command or an outgoing release plans the same tasks as the servers. */
export function loadTriggers(db: Queryable): Promise<Trigger[]> {
  return db.$queryRaw<Trigger[]>`
    SELECT name, kind, types, formats, extract(epoch FROM started_at)::float8 * 1000 AS "startedAt",
      extract(epoch FROM direct_until)::float8 * 1000 AS "directUntil"
    FROM hookledger.consumers WHERE removed_at IS NULL ORDER BY name`;
}
