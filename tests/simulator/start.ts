import { onTestFinished } from "vitest";
import { type Simulator, type SimulatorOptions, startSimulator } from "../../lib/testing/simulator/index.ts";

export const DAY = 86_400;

/** A simulator that closes when the test ends, with its business and an SDK client. */
export async function start(options?: SimulatorOptions) {
  const sim: Simulator = await startSimulator(options);
  onTestFinished(() => sim.close());
  return { sim, business: sim.business, stripe: sim.client() };
}

export const ids = (objects: readonly { id: string }[]) => objects.map(({ id }) => id);

export const types = (events: readonly { type: string }[]) => events.map(({ type }) => type);

export async function everything<T>(list: AsyncIterable<T>) {
  const items: T[] = [];
  for await (const item of list) items.push(item);
  return items;
}
