import { type Fulfillment, onFulfillment } from "../../lib/index.ts";
import { runBuiltInChecks } from "../../lib/runs/drift/built-in.ts";
import { startRuns } from "../runs/support.ts";

/** A system whose one handler has no `once`, so that `runs` shows every task. */
export async function startSelling(options = {}) {
  const runs: Fulfillment[] = [];
  const named = (name: string) => ({
    handlers: [onFulfillment(name, ({ fulfillment }) => void runs.push(fulfillment))],
  });
  const system = await startRuns({ ...options, config: named("ship") });
  return {
    system,
    sim: system.sim,
    business: system.business,
    runs,
    named,
    /** What the handler has heard of one purchase. */
    story: ({ id }: { id: string }) =>
      runs.filter((run) => run.id === id).map(({ state, cause }) => `${state} ${cause}`),
    row: ({ id }: { id: string }) => system.db.fulfillment.findUnique({ where: { id } }),
    /** Delivers the waiting events whose types match, and loses the others. */
    async deliverOnly(types: RegExp) {
      for (const event of system.endpoint.take()) if (types.test(event.type)) system.endpoint.enqueue(event);
      await system.deliver();
    },
    async findings() {
      await runBuiltInChecks({ pipeline: system.instance, run: { id: "run" } } as never);
      const open = await system.db.finding.findMany({ where: { state: "open", check: "fulfillment" } });
      return open.map(({ kind, objectId }) => [kind, objectId]);
    },
  };
}
