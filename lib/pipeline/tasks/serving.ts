import type { Queryable } from "../../core/db/client.ts";
import { Prisma } from "../../core/db/generated/client.ts";
import type { Sql } from "../../core/db/sql.ts";
import { sql } from "../../core/db/sql.ts";
import { matchesType } from "../../stripe/event-types.ts";
import type { Consumer } from "../consumers/consumer.ts";
import type { Version } from "../consumers/triggers.ts";
import { triggerOf } from "../consumers/triggers.ts";
import { seenTypes } from "../ledger/seen-types.ts";
import type { Pipeline } from "../pipeline.ts";

/** A registered name, and every version that a release has given it. */
export interface Registered {
  name: string;
  formerNames: string[];
  versions: Version[];
}

export function loadRegistered(db: Queryable): Promise<Registered[]> {
  return db.$queryRaw<Registered[]>`
    SELECT name, former_names AS "formerNames",
      (SELECT coalesce(json_agg(v), '[]') FROM hookledger.consumer_versions v WHERE v.name = c.name) AS versions
    FROM hookledger.consumers c ORDER BY name`;
}

/** Whether a release that calls a consumer `name` means this one. */
export function goesBy(
  { name: current, formerNames }: Pick<Registered, "name" | "formerNames">,
  name: string,
): boolean {
  return name === current || formerNames.includes(name);
}

/** Whether every task that `other` plans is one that `version` can run. */
export function covers(version: Version, other: Version): boolean {
  return (
    version.kind === other.kind &&
    other.types.every((type) => matchesType(version.types, type)) &&
    other.formats.every((format) => version.formats.includes(format))
  );
}

function takes({ kind, types, formats }: Version, seen: string[]): Sql {
  if (kind === "object") return sql`(t.kind = 'object' AND split_part(t.object_key, '|', -2) = ANY(${types}::text[]))`;
  if (kind !== "event" && kind !== "destination") return sql`t.kind = ${kind}`;
  const isOfItsTypes = sql`EXISTS (
    SELECT FROM hookledger.events e WHERE e.id = t.event_id AND e.format = ANY(${formats}::text[])
      AND e.type = ANY(${seen.filter((type) => matchesType(types, type))}::text[]))`;
  if (kind === "event") return sql`(t.kind = 'event' AND ${isOfItsTypes})`;
  return sql`(t.kind = 'correction' OR t.kind = 'forward' AND ${isOfItsTypes})`;
}

/** Whether one of `versions` can run the task `t` of this consumer. Null when they can run all, as is usual. */
export async function servedBy(db: Queryable, consumer: Registered, versions: Version[]): Promise<Sql | null> {
  if (versions.length === 0) return sql`false`;
  if (consumer.versions.every((other) => versions.some((version) => covers(version, other)))) return null;
  const seen = await seenTypes(db);
  return sql`(${Prisma.join(
    versions.map((version) => takes(version, seen)),
    " OR ",
  )})`;
}

/** One of this process's consumers, under its registered name, and which of that name's tasks `t` it can run. */
export interface Served {
  consumer: Consumer;
  canRun: Sql;
}

export async function loadServed({ db, consumers }: Pipeline): Promise<Served[]> {
  const served: Served[] = [];
  for (const registered of consumers.length > 0 ? await loadRegistered(db) : []) {
    const own = consumers.find(({ name }) => goesBy(registered, name));
    if (!own) continue;
    const canRun = (await servedBy(db, registered, [triggerOf(own)])) ?? sql`true`;
    served.push({ consumer: { ...own, name: registered.name }, canRun });
  }
  return served;
}
