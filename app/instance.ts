import { processRuntime } from "@/lib/instance/process-instance.ts";
import type { Runtime } from "@/lib/instance/instance.ts";

/** `hookledger start` has opened it already. Under `next start`, `next dev` or a serverless host, this opens it. */
export function getRuntime(): Promise<Runtime> {
  return processRuntime(async () => (await import("./open-instance.ts")).openInNext());
}
