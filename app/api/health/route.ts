import { getInstance } from "@/app/instance.ts";
import { healthResponse } from "@/lib/operations/health/answer.ts";
import { ledgerIsWritable } from "@/lib/operations/health/writable.ts";

export function GET(): Promise<Response> {
  return healthResponse(getInstance().then(async (instance) => ({ ok: await ledgerIsWritable(instance) })));
}
