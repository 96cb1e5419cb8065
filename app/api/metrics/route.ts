import { getInstance } from "@/app/instance.ts";
import { serveMetrics } from "@/lib/api/metrics.ts";

export async function GET(request: Request): Promise<Response> {
  return serveMetrics(await getInstance(), request);
}
