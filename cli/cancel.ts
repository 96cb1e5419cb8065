import { cancelRun } from "../lib/runs/engine/cancel.ts";
import { commandActor } from "./environment.ts";
import { describeRun } from "./run-text.ts";
import { withInstance } from "./with-instance.ts";

export function cancel(id: string): Promise<void> {
  return withInstance(async (instance) =>
    console.log(describeRun(await cancelRun(instance, commandActor(), id.trim()))),
  );
}
