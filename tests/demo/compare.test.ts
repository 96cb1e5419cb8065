import { expect, it } from "vitest";
import { compareMirror } from "../../lib/testing/demo/compare.ts";
import { startSystem } from "../support/system.ts";

it("names each object that the mirror lacks, has stale, or keeps after its deletion", async () => {
  const system = await startSystem();
  const { business, sim } = system;
  const [right, stale, deleted] = [1, 2, 3].map(() => business.createCustomer());
  await system.deliver();
  expect((await compareMirror(sim, system)).disagreements).toEqual([]);

  business.updateCustomer(stale, { name: "Alder Works" });
  business.deleteCustomer(deleted);
  const missing = business.createCustomer();
  const { types, disagreements } = await compareMirror(sim, system);
  expect(types).toEqual([{ type: "customer", expected: 4, equal: 1 }]);
  expect(disagreements.join()).not.toContain(right.id);
  expect(disagreements.toSorted()).toEqual(
    [
      `${stale.id} differs from the simulator's.`,
      `${deleted.id} does not exist in the simulator.`,
      `${missing.id} is missing from the mirror.`,
    ].toSorted(),
  );

  await system.deliver();
  expect((await compareMirror(sim, system)).disagreements).toEqual([]);
});
