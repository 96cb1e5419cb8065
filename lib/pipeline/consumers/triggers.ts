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

/** What one release subscribes a name to. */
export type Version = Pick<Trigger, "name" | "kind" | "types" | "formats">;

export function triggerOf(consumer: Consumer): Version {
  const { name, kind, types } = consumer;
  const format = consumer.kind === "destination" ? consumer.format : "both";
  return { name, kind, types, formats: format === "both" ? ["snapshot", "thin"] : [format] };
}

/**
 * The deployment's, and not this process's: every process plans the same tasks. A name to which releases gave different
 * types has a trigger for each. The lock keeps a commit from planning tasks under a name that is being changed.
 */
export function loadTriggers(db: Queryable): Promise<Trigger[]> {
  return db.$queryRaw<Trigger[]>`
    SELECT c.name, v.kind, v.types, v.formats, extract(epoch FROM started_at)::float8 * 1000 AS "startedAt",
      extract(epoch FROM direct_until)::float8 * 1000 AS "directUntil"
    FROM (SELECT * FROM hookledger.consumers WHERE removed_at IS NULL ORDER BY name FOR KEY SHARE) c
    JOIN hookledger.consumer_versions v ON v.name = c.name OR v.name = ANY(c.former_names) ORDER BY c.name, v.version`;
}
