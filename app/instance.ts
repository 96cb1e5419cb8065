import type { Deployment } from "@/inngest/process-deployment.ts";
import { processDeployment } from "@/inngest/process-deployment.ts";
import type { Instance } from "@/lib/instance/instance.ts";

/** `hookledger start` has opened it already. Under `next start`, `next dev` or a serverless host, this opens it. */
export function getDeployment(): Promise<Deployment> {
  return processDeployment(async () => (await import("./open-instance.ts")).openInNext());
}

export async function getInstance(): Promise<Instance> {
  return (await getDeployment()).instance;
}
