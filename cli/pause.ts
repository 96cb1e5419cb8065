import * as work from "../lib/pipeline/deployment/pause.ts";
import { commandActor } from "./environment.ts";
import { withInstance } from "./with-instance.ts";

export async function pause(name?: string): Promise<void> {
  await withInstance((instance) => work.pause(instance, commandActor(), name));
  console.log(`Paused ${name ?? "everything"}. Deliveries are still stored, and what is running finishes.`);
}
