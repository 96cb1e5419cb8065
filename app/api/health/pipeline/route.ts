import { getInstance } from "@/app/instance.ts";
import { healthResponse } from "@/lib/operations/health/answer.ts";
import { pipelineHealth } from "@/lib/operations/health/pipeline.ts";

export function GET(): Promise<Response> {
  return healthResponse(getInstance().then(pipelineHealth));
}
