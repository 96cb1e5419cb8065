import { audited } from "../../auth/audited.ts";
import type { Actor } from "../../auth/roles.ts";
import type { Core } from "../../core/core.ts";
import type { Queryable } from "../../core/db/client.ts";
import { HookledgerError } from "../../core/errors.ts";
import type { Pipeline } from "../pipeline.ts";
import { addressOf, adoptProject } from "./register.ts";

async function requireConsumer(tx: Queryable, name: string): Promise<void> {
  const names = (await tx.consumer.findMany({ orderBy: { name: "asc" } })).map((consumer) => consumer.name);
  if (names.includes(name)) return;
  const known = names.length > 0 ? `There are: ${names.join(", ")}.` : "There are none.";
  throw new HookledgerError("not_found", `No handler or destination is called "${name}". ${known}`);
}

/** Holds one handler or destination, or all work. Deliveries are still stored, and what is running finishes. */
export async function pause(core: Core, actor: Actor, name?: string): Promise<void> {
  await audited(core.db, { actor, role: "engineer", action: "work.pause", subject: name }, async (tx) => {
    const change = { data: { pausedAt: core.now() } };
    if (name === undefined) return tx.installation.updateMany({ where: { pausedAt: null }, ...change });
    await requireConsumer(tx, name);
    return tx.consumer.updateMany({ where: { name, pausedAt: null }, ...change });
  });
}

/**
 * Undoes `pause` with the same name. With no name, run at a deployment's new address, it also makes that address the
 * database's own.
 */
export async function resume(pipeline: Pipeline, actor: Actor, name?: string): Promise<void> {
  await audited(pipeline.db, { actor, role: "engineer", action: "work.resume", subject: name }, async (tx) => {
    if (name !== undefined) {
      await requireConsumer(tx, name);
      await tx.consumer.update({ where: { name }, data: { pausedAt: null, retryAt: null } });
      return;
    }
    await tx.installation.updateMany({ data: { pausedAt: null } });
    const address = addressOf(pipeline);
    const moved = await tx.installation.updateMany({
      where: { newAddress: address },
      data: { address, newAddress: null },
    });
    if (moved.count > 0) await adoptProject(tx, pipeline);
  });
  await pipeline.wake();
}
