import { isLive } from "../../core/settings/settings.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import type { Runtime } from "../../instance/instance.ts";
import { triggerOf } from "../consumers/triggers.ts";

/** A server is the deployment: its handlers and settings become the database's. A command only visits. */
export type Standing = "deployment" | "command";

const DAY_SECONDS = 86_400;

export function addressOf(runtime: Runtime): string {
  return runtime.settings.HOOKLEDGER_URL ?? "";
}

export function standingOf(runtime: Runtime): { is: Standing } {
  return runtime.shared("standing", () => ({ is: "command" }));
}

/** Covers names, triggers and addresses. Code is left out, since bundlers rewrite it. */
export function projectFingerprint(runtime: Runtime): string {
  const consumers = runtime.project.consumers.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return fingerprint(consumers.map((consumer) => [triggerOf(consumer), "url" in consumer ? consumer.url : null]));
}

/**
 * Makes this process's handlers and destinations the ones that tasks are planned for. A name keeps its start
 * for as long as it stays. One that returns starts anew, as something else may have done its work meanwhile.
 */
export async function adoptProject(tx: Queryable, runtime: Runtime): Promise<void> {
  const triggers = runtime.project.consumers.map(triggerOf);
  await tx.$executeRaw`
    INSERT INTO hookledger.consumers AS c (name, kind, types, formats)
    SELECT * FROM jsonb_to_recordset(${json(triggers)}::jsonb) AS (name text, kind text, types text[], formats text[])
    ORDER BY name
    ON CONFLICT (name) DO UPDATE
    SET kind = excluded.kind, types = excluded.types, formats = excluded.formats, removed_at = NULL,
      started_at = CASE WHEN c.removed_at IS NULL THEN c.started_at ELSE now() END,
      is_direct = CASE WHEN c.removed_at IS NULL THEN c.is_direct END`;
  await tx.$executeRaw`
    UPDATE hookledger.consumers SET removed_at = now()
    WHERE removed_at IS NULL AND name <> ALL(${triggers.map(({ name }) => name)}::text[])`;
  await tx.installation.updateMany({
    data: {
      projectFingerprint: projectFingerprint(runtime),
      pastDueGraceSeconds: Math.round(runtime.settings.HOOKLEDGER_PAST_DUE_GRACE_DAYS * DAY_SECONDS),
    },
  });
}

/** Introduces a process to its database. Call it once, before any work. It makes no request to Stripe. */
export async function enrol(runtime: Runtime, standing: Standing): Promise<void> {
  standingOf(runtime).is = standing;
  const livemode = isLive(runtime.settings);
  const address = addressOf(runtime);
  await transact(runtime.db, async (tx) => {
    // Upserting locks the row, so processes that start together take turns.
    await tx.$executeRaw`
      INSERT INTO hookledger.installation (livemode, past_due_grace_seconds) VALUES (${livemode}, 0)
      ON CONFLICT (id) DO UPDATE SET id = 1 WHERE false`;
    const installation = await tx.installation.findFirstOrThrow();
    if (installation.livemode !== livemode) return;
    const unclaimed = installation.address === null;
    if (standing === "command") return unclaimed ? adoptProject(tx, runtime) : undefined;
    if (!unclaimed && installation.address !== address) {
      await tx.installation.updateMany({ data: { newAddress: address } });
      return;
    }
    // A restart often brings a new key, which deserves a try at once.
    await tx.installation.updateMany({ data: { address, stripeRetryAt: null } });
    await adoptProject(tx, runtime);
  });
}
