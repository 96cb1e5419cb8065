import * as work from "../lib/pipeline/deployment/pause.ts";
import { readStatus } from "../lib/pipeline/deployment/status.ts";
import { commandActor } from "./environment.ts";
import { withInstance } from "./with-instance.ts";

export function resume(name?: string): Promise<void> {
  return withInstance(async (instance) => {
    await work.resume(instance, commandActor(), name);
    const { hold, consumers } = await readStatus(instance);
    const paused = consumers.filter((consumer) => consumer.paused).map((consumer) => consumer.name);
    console.log(name ? `Resumed ${name}.` : "Resumed.");
    if (paused.length > 0) console.log(`Still paused, until resumed by name: ${paused.join(", ")}.`);
    if (hold) console.log(hold.message);
  });
}
