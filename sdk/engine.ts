import type { Front } from "../lib/instance/front.ts";
import { completeInstance, type Instance } from "../lib/instance/instance.ts";
import { NO_PROJECT, type Project } from "../lib/instance/project.ts";
import { registerProcess } from "../lib/pipeline/deployment/register.ts";

export { announceUpcoming } from "../inngest/steps.ts";
export { replaceProject } from "../lib/instance/instance.ts";
export { registerWithoutWorking } from "../lib/pipeline/deployment/register.ts";
export { startEmbeddedRunner } from "../lib/runner/embedded.ts";
export { readCheckout } from "./checkout.ts";

async function registered(instance: Instance): Promise<Instance> {
  await registerProcess(instance);
  return instance;
}

export function openClient(front: Front): Promise<Instance> {
  return registered(completeInstance(front, NO_PROJECT, "client"));
}

export function openWorker(front: Front, project: Project): Promise<Instance> {
  return registered(completeInstance(front, project, "worker"));
}
