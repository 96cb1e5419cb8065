import type { Queryable } from "../../core/db/client.ts";
import type { Fulfillment } from "../../core/db/generated/client.ts";
import { anyOf, sql } from "../../core/db/sql.ts";
import { formatRelative } from "../../core/text/times.ts";
import { howOften, plural, shortened, withStop } from "../../core/text/words.ts";
import { readHolds } from "../../pipeline/deployment/holds.ts";
import { readCoverage } from "../../pipeline/deployment/workers.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { Scope } from "../lists/scope.ts";
import { type Fact, fact, type Tone, worst } from "./fact.ts";

/** The newest task of one handler or destination in one state, and how many are like it. */
interface TaskGroup {
  consumer: string;
  state: string;
  count: number;
  objectKey: string;
  attempts: number;
  error: string | null;
  result: string | null;
  dueAt: Date;
}

interface Remark {
  tone: Tone;
  text: string;
}

function taskGroups(db: Queryable, keys: string[]): Promise<TaskGroup[]> {
  return db.$queryRaw<TaskGroup[]>(sql`
    SELECT g.consumer, g.state, g.count, t.object_key AS "objectKey", t.attempts, t.error, t.result, t.due_at AS "dueAt"
    FROM (
      SELECT consumer, state, count(*)::int, max(id) AS id FROM hookledger.tasks
      WHERE object_key = ${anyOf(keys)} GROUP BY 1, 2
    ) g JOIN hookledger.tasks t USING (id) ORDER BY g.id DESC`);
}

/** What keeps each consumer's tasks from being tried at all, as the end of a sentence that begins with its name. */
async function standstills(pipeline: Pipeline): Promise<Map<string, string>> {
  const [{ tasks: hold }, coverage, paused] = await Promise.all([
    readHolds(pipeline),
    readCoverage(pipeline.db),
    pipeline.db.consumer.findMany({ where: { pausedAt: { not: null } }, select: { name: true } }),
  ]);
  return new Map(
    coverage.flatMap(({ name, live }): [string, string][] => {
      if (hold?.code === "paused" || paused.some((one) => one.name === name)) return [[name, "is paused"]];
      if (hold) return [[name, "is held, as the overview explains"]];
      return live.length === 0 ? [[name, "has no worker"]] : [];
    }),
  );
}

function trouble(group: TaskGroup, standstill: string | undefined, now: Date): Remark {
  const { consumer, state, count, attempts } = group;
  const subject = `${refOf(group.objectKey).id}${count > 1 ? ` and ${plural(count - 1, "other task")}` : ""}`;
  const error = group.error ? `: ${withStop(shortened(group.error, 160))}` : ".";
  if (state === "dead")
    return { tone: "bad", text: `“${consumer}” failed for ${subject} and has stopped trying${error}` };
  if (state === "dismissed")
    return { tone: "warn", text: `“${consumer}” never finished for ${subject}: someone dismissed it.` };
  if (state === "held")
    return { tone: "warn", text: `“${consumer}” is held for ${subject} until a person decides${error}` };
  if (standstill) return { tone: "warn", text: `“${consumer}” ${standstill}, with work waiting for ${subject}.` };
  if (!group.error) return { tone: "warn", text: `“${consumer}” has yet to finish for ${subject}.` };
  const failed = attempts > 0 ? `failed ${howOften(attempts)}` : "is waiting";
  const next = group.dueAt > now ? formatRelative(group.dueAt, now) : "now";
  return { tone: "warn", text: `“${consumer}” ${failed} for ${subject} and tries again ${next}${error}` };
}

/** Fulfilment handlers with no task for the latest purchase. That is as it should be if it was paid before they started. */
async function neverRun(db: Queryable, keys: string[], purchase: Fulfillment | undefined): Promise<Remark[]> {
  if (purchase?.state !== "fulfilled") return [];
  const { id, sessionId, invoiceId, paidAt } = purchase;
  const own = keys.filter((key) => [sessionId, invoiceId].includes(refOf(key).id));
  const missing = await db.$queryRaw<{ name: string; startedAt: Date }[]>`
    SELECT name, started_at AS "startedAt" FROM hookledger.consumers c WHERE kind = 'fulfillment' AND removed_at IS NULL
      AND NOT EXISTS (SELECT FROM hookledger.tasks WHERE object_key = ANY(${own}::text[]) AND consumer = c.name)
    ORDER BY name`;
  return missing.map(({ name, startedAt }) =>
    paidAt && paidAt < startedAt
      ? { tone: "plain", text: `“${name}” has never run here for ${id}, which was paid before it started.` }
      : { tone: "warn", text: `“${name}” has not run for ${id}.` },
  );
}

/** Whether our handlers and forwards got through. */
export async function handlersFact(
  pipeline: Pipeline,
  { keys }: Scope,
  purchases: Fulfillment[],
  now: Date,
): Promise<Fact> {
  const { db } = pipeline;
  const [groups, missing] = await Promise.all([taskGroups(db, keys), neverRun(db, keys, purchases[0])]);
  const done = groups.filter(({ state }) => state === "done");
  const unfinished = groups.filter(({ state }) => state !== "done");
  const stopped = unfinished.length > 0 ? await standstills(pipeline) : undefined;
  const remarks = [...unfinished.map((group) => trouble(group, stopped?.get(group.consumer), now)), ...missing];
  const said = (wanted: Tone): string[] => remarks.filter(({ tone }) => tone === wanted).map(({ text }) => text);
  const results = done.map(({ consumer, result, count }) =>
    result ? `“${consumer}”: ${withStop(shortened(result, 160))}` : `“${consumer}” got through ${howOften(count)}.`,
  );
  const lines = [...results, ...said("plain")];
  const [headline, ...rest] = [...said("bad"), ...said("warn")];
  if (headline) return fact(worst(...remarks.map(({ tone }) => tone)), headline, ...rest, ...lines);
  const total = done.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return fact("plain", "No handler or destination has had anything to do.", ...lines);
  return fact(
    "good",
    total === 1 ? "Its one task got through." : `All ${plural(total, "task")} got through.`,
    ...lines,
  );
}
