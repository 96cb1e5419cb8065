import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { fingerprint } from "../../core/fingerprint.ts";
import { triggerOf } from "../consumers/triggers.ts";
import type { Pipeline } from "../pipeline.ts";

const DAY_SECONDS = 86_400;

export function addressOf(pipeline: Pipeline): string {
  return pipeline.settings.server.url ?? "";
}

/** Covers names, triggers and addresses. Code is left out, since bundlers rewrite it. */
export function projectFingerprint(pipeline: Pipeline): string {
  const consumers = pipeline.consumers.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return fingerprint(consumers.map((consumer) => [triggerOf(consumer), "url" in consumer ? consumer.url : null]));
}

/**
 * Makes this process's handlers and destinations the ones that tasks are planned for. A name keeps its start
 * for as long as it stays. One that returns starts anew, as something else may have done its work meanwhile.
 */
export async function adoptProject(tx: Queryable, pipeline: Pipeline): Promise<void> {
  const triggers = pipeline.consumers.map(triggerOf);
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
      projectFingerprint: projectFingerprint(pipeline),
      pastDueGraceSeconds: Math.round(pipeline.settings.pastDueGraceDays * DAY_SECONDS),
    },
  });
}

/** Introduces a process to its database. Call it once, before any work. It makes no request to Stripe. */
export async function registerProcess(pipeline: Pipeline): Promise<void> {
  const livemode = pipeline.stripe.livemode;
  const address = addressOf(pipeline);
  await transact(pipeline.db, async (tx) => {
    // Upserting locks the row, so processes that start together take turns.
    await tx.$executeRaw`
      INSERT INTO hookledger.installation (livemode, past_due_grace_seconds) VALUES (${livemode}, 0)
      ON CONFLICT (id) DO UPDATE SET id = 1 WHERE false`;
    const installation = await tx.installation.findFirstOrThrow();
    if (installation.livemode !== livemode) return;
    const unclaimed = installation.address === null;
    if (pipeline.role === "command") return unclaimed ? adoptProject(tx, pipeline) : undefined;
    if (!unclaimed && installation.address !== address) {
      await tx.installation.updateMany({ data: { newAddress: address } });
      return;
    }
    // A restart often brings a new key, which deserves a try at once.
    await tx.installation.updateMany({ data: { address, stripeRetryAt: null } });
    await adoptProject(tx, pipeline);
  });
}
