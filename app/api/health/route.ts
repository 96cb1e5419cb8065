import { getRuntime } from "@/app/instance.ts";
import { healthResponse } from "@/lib/operations/health/answer.ts";
import { ledgerIsWritable } from "@/lib/operations/health/writable.ts";

export function GET(): Promise<Response> {
  return healthResponse(getRuntime().then(async (runtime) => ({ ok: await ledgerIsWritable(runtime) })));
}
