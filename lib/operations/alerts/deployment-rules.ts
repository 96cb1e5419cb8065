import { sql } from "../../core/db/sql.ts";
import { plural } from "../../core/text/words.ts";
import { awaitsActivation } from "../../pipeline/deployment/restored.ts";
import { adviceOn } from "../../pipeline/deployment/status.ts";
import { countUnserved, readCoverage } from "../../pipeline/deployment/workers.ts";
import type { Cause, Rule } from "./cause.ts";

/** A rolling deploy may leave a name without a worker for a moment. */
const OVERDUE = sql`due_at < now() - interval '2 minutes'`;

export const unservedTasks: Rule = async ({ instance: { db }, status }) => {
  if (status.hold || !status.consumers.some(({ unserved }) => unserved > 0)) return status.hold ? null : [];
  const causes: Cause[] = [];
  for (const coverage of await readCoverage(db)) {
    const consumer = status.consumers.find(({ name }) => name === coverage.name);
    if (!consumer || (await countUnserved(db, coverage, OVERDUE)) === 0) continue;
    const title = `No worker runs the tasks of "${consumer.name}"`;
    causes.push({
      subject: consumer.name,
      severity: "critical",
      title,
      detail: adviceOn(consumer) ?? "",
      path: "/settings",
    });
  }
  return causes;
};

export const retiredInUse: Rule = ({ status }) =>
  status.consumers
    .filter(({ removed, hasWorker }) => removed && hasWorker)
    .map((consumer) => ({
      subject: consumer.name,
      severity: "warning",
      title: `"${consumer.name}" is retired and still deployed`,
      detail: adviceOn(consumer) ?? "",
      path: "/settings",
    }));

export const notActivated: Rule = async ({ instance: { db } }) => {
  if (!awaitsActivation(await db.installation.findFirstOrThrow())) return [];
  const detail =
    "It runs no tasks until it is activated. If it is your real database, run `hookledger activate` or wait for Stripe's next delivery.";
  return [{ severity: "critical", title: "The database is a copy or a restored backup", detail, path: "/settings" }];
};

export const heldTasks: Rule = async ({ instance: { db }, status }) => {
  const count = status.consumers.reduce((sum, { held }) => sum + held, 0);
  if (count === 0 || awaitsActivation(await db.installation.findFirstOrThrow())) return [];
  const detail = `${plural(count, "task")} may have been done already. Review them with \`hookledger replay --held\`, or dismiss them.`;
  return [{ severity: "critical", title: "Tasks are held for review", detail, path: "/failures" }];
};
