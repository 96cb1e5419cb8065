import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import type { Core } from "../../core/core.ts";
import type { Pipeline } from "../pipeline.ts";
import { requireConsumer } from "./names.ts";

/** Holds one handler or destination, or all work. Deliveries are still stored, and what is running finishes. */
export async function pause(core: Core, actor: Actor, name?: string): Promise<void> {
  await audited(core.db, { actor, role: "engineer", action: "work.pause", subject: name }, async (tx) => {
    const change = { data: { pausedAt: core.now() } };
    if (name === undefined) return tx.installation.updateMany({ where: { pausedAt: null }, ...change });
    await requireConsumer(tx, name);
    return tx.consumer.updateMany({ where: { name, pausedAt: null }, ...change });
  });
}

/** Undoes `pause` with the same name. */
export async function resume(pipeline: Pipeline, actor: Actor, name?: string): Promise<void> {
  await audited(pipeline.db, { actor, role: "engineer", action: "work.resume", subject: name }, async (tx) => {
    if (name === undefined) return tx.installation.updateMany({ data: { pausedAt: null } });
    await requireConsumer(tx, name);
    return tx.consumer.updateMany({ where: { name }, data: { pausedAt: null, retryAt: null } });
  });
  await pipeline.wake();
}
