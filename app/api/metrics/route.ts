import { getRuntime } from "@/app/instance.ts";
import { serveMetrics } from "@/lib/operations/metrics/serve.ts";

export async function GET(request: Request): Promise<Response> {
  return serveMetrics(await getRuntime(), request);
}
