import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { readLevels } from "../metrics/levels.ts";
import type { Operations } from "../operations.ts";
import type { Cause, Rule } from "./cause.ts";
import { heldTasks, notActivated, retiredInUse, unservedTasks } from "./deployment-rules.ts";
import { endpointSilent, repairs, serverErrors, signatureFailures } from "./endpoint-rules.ts";
import { foreignEvents } from "./foreign-rule.ts";
import { backlog, deadLetters, keyRefused, stripeUnavailable } from "./pipeline-rules.ts";
import { openFindings, readBudget, runFailed } from "./run-rules.ts";

/** By kind. The backlog's rule looks at the alerts of those before it. */
const RULES: Record<string, Rule> = {
  key_refused: keyRefused,
  stripe_unavailable: stripeUnavailable,
  not_activated: notActivated,
  unserved_tasks: unservedTasks,
  held_tasks: heldTasks,
  backlog,
  retired_in_use: retiredInUse,
  dead_letters: deadLetters,
  signature_failures: signatureFailures,
  server_errors: serverErrors,
  foreign_events: foreignEvents,
  endpoint_silent: endpointSilent,
  repairs,
  open_findings: openFindings,
  run_failed: runFailed,
  read_budget: readBudget,
};

interface Transition {
  subject: string;
  title: string;
  status: "firing" | "resolved";
}

/** Makes the open alerts of a kind equal its causes, unless another process has looked since `observedAt`. */
async function record(
  tx: Queryable,
  kind: string,
  causes: Cause[],
  observedAt: Date,
  now: Date,
): Promise<Transition[]> {
  const isNewest = await tx.$executeRaw`
    INSERT INTO hookledger.bookmarks AS b VALUES (${`alerts ${kind}`}, ${observedAt}, '')
    ON CONFLICT (name) DO UPDATE SET at = excluded.at WHERE b.at <= excluded.at`;
  if (!isNewest) return [];
  return tx.$queryRaw<Transition[]>`
    WITH causes AS (
      SELECT coalesce(subject, '') AS subject, severity, title, detail, path
      FROM jsonb_to_recordset(${json(causes)}::jsonb) AS (subject text, severity text, title text, detail text, path text)
    ), continued AS (
      UPDATE hookledger.alerts a SET severity = c.severity, title = c.title, detail = c.detail, path = c.path
      FROM causes c WHERE kind = ${kind} AND a.subject = c.subject AND resolved_at IS NULL RETURNING a.subject
    ), fired AS (
      INSERT INTO hookledger.alerts (kind, subject, severity, title, detail, path, fired_at)
      SELECT ${kind}, *, ${now} FROM causes WHERE subject NOT IN (TABLE continued) RETURNING subject, title
    ), resolved AS (
      UPDATE hookledger.alerts SET resolved_at = ${now}
      WHERE kind = ${kind} AND resolved_at IS NULL AND subject NOT IN (SELECT subject FROM causes) RETURNING subject, title
    )
    SELECT *, 'firing' AS status FROM fired UNION ALL SELECT *, 'resolved' FROM resolved`;
}

/** Fires an alert for each new cause, and resolves those whose cause is gone. A rule that fails changes nothing. */
export async function evaluateAlerts(instance: Operations): Promise<void> {
  const { db, log } = instance;
  const [{ observedAt }] = await db.$queryRaw<[{ observedAt: Date }]>`SELECT now() AS "observedAt"`;
  const measurements = await readLevels(instance);
  const open = await db.alert.findMany({ where: { resolvedAt: null }, select: { kind: true } });
  for (const [kind, rule] of Object.entries(RULES)) {
    const isFiring = open.some((alert) => alert.kind === kind);
    try {
      const causes = await rule({ ...measurements, instance, isFiring });
      if (!causes || (causes.length === 0 && !isFiring)) continue;
      const transitions = await transact(db, (tx) => record(tx, kind, causes, observedAt, instance.now()));
      for (const transition of transitions)
        log[transition.status === "firing" ? "warn" : "info"]({ kind, ...transition }, "alert");
    } catch (error) {
      log.error({ error, kind }, "alert not evaluated");
    }
  }
}
