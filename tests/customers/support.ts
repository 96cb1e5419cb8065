import { readAccess } from "../../lib/inspect/customer-access.ts";
import { readObject } from "../../lib/inspect/object-page.ts";
import { onCustomer } from "../../lib/pipeline/consumers/define.ts";
import { startBackfill } from "../../lib/runs/backfill/start.ts";
import { DAY, reason, startRuns } from "../runs/support.ts";
import { engineer } from "../support/system.ts";

export { DAY };

/** The system with a team that keeps one row for each customer, and remembers every state that it was given. */
export async function startTeam({ config = {}, handles = true, ...options } = {}) {
  const seen = [];
  const rows = new Map();
  const plan = onCustomer("plan", ({ write, ...state }) =>
    write("plan", () => {
      seen.push(state);
      rows.set(state.customerId, { hasAccess: state.hasAccess, subscription: state.subscription?.id ?? null });
    }),
  );
  const system = await startRuns({ ...options, config: { handlers: handles ? [plan] : [], ...config } });
  const today = system.sim.clock.now();
  const idOf = (object) => object.customer ?? object.id ?? object;
  return Object.assign(system, {
    seen,
    rows,
    /** The time, some days ago. */
    dateOf: (days: number) => new Date((today - days * DAY) * 1000),
    ago: <T>(days: number, action: () => T) => system.sim.clock.at(today - days * DAY, action),
    /** These take a customer, or an object of theirs. */
    access: (object) => readAccess(system.instance.database.pool, engineer, idOf(object)),
    says: async (object) =>
      (await readObject(system.instance, engineer, { id: idOf(object) }, { paging: { size: 1 } })).summary.stripe,
    backfill: (input = {}) => system.finish(startBackfill(system.instance, engineer, { reason, ...input })),
    /** Delivers the queued events one at a time, in the order that `arrange` gives. */
    async deliverEach(arrange = (events) => events) {
      for (const event of arrange(system.endpoint.take())) {
        const { body, headers } = system.endpoint.sign(event);
        await system.send(body, headers);
        await system.settle();
      }
    },
  });
}
