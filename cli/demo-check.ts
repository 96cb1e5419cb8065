import { HookledgerError } from "../lib/core/errors.ts";
import { compareMirror } from "../lib/testing/demo/compare.ts";
import type { Stage } from "../lib/testing/demo/stage.ts";
import { table } from "./table.ts";

/** Prints the counts, and throws unless the mirror and the simulator agree. */
export async function checkDemo({ simulator, instance, settled }: Stage): Promise<void> {
  await settled();
  const { db } = instance;
  const { types, disagreements } = await compareMirror(simulator, instance);
  const counts = table([
    ["Events made", simulator.events.length],
    ["Events in the ledger", await db.event.count()],
    ["Deliveries", await db.delivery.count()],
    ["Duplicates among them", await db.delivery.count({ where: { duplicate: true } })],
    ["Requests to Stripe", simulator.requests.length],
  ]);
  const objects = table([
    ["Type", "In the simulator", "Equal in the mirror"],
    ...types.map(({ type, expected, equal }) => [type, expected, equal]),
  ]);
  console.log(`\n${counts}\n\n${objects}\n`);
  if (disagreements.length > 0) {
    throw new HookledgerError("mirror_differs", `The mirror and the simulator disagree:\n${disagreements.join("\n")}`);
  }
  console.log("The mirror and the simulator agree.");
}
