import { faults, type Simulator } from "../../lib/testing/simulator/index.ts";

/** Makes `change` happen after Stripe has read the first object, and before it reads the second. */
export function changeBetweenReads(sim: Simulator, [first, second]: { id: string }[], change: () => unknown) {
  let tell = () => {};
  const changed = new Promise<void>((resolve) => {
    tell = resolve;
  });
  let isDue = true;
  sim.intercept(({ path }) => {
    if (path.endsWith(second.id)) return changed;
    if (!isDue || !path.endsWith(first.id)) return undefined;
    isDue = false;
    return faults.afterRead(async () => [change(), tell()]);
  });
}
