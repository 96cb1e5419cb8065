import { describeResume } from "../lib/operations/health/consumers.ts";
import * as work from "../lib/pipeline/deployment/pause.ts";
import { readStatus } from "../lib/pipeline/deployment/status.ts";
import { commandActor } from "./environment.ts";
import { withInstance } from "./with-instance.ts";

export function resume(name?: string): Promise<void> {
  return withInstance(async (instance) => {
    await work.resume(instance, commandActor(), name);
    console.log(describeResume(await readStatus(instance), name).join("\n"));
  });
}
