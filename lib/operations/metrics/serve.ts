import { Registry } from "prom-client";
import { bearerToken } from "../../auth/bearer.ts";
import { hashSecret } from "../../auth/credentials.ts";
import type { Actor } from "../../auth/roles.ts";
import { actorForToken } from "../../auth/tokens.ts";
import type { Runtime } from "../../instance/instance.ts";
import { renderMetrics } from "./prometheus.ts";

/** The metrics token opens nothing else, so a scraper need not hold one that reads customers. */
async function scraperOf(runtime: Runtime, token: string): Promise<Actor | null> {
  const own = runtime.settings.HOOKLEDGER_METRICS_TOKEN;
  // Hashes are compared, so that the time taken says nothing of the token.
  if (own && hashSecret(token) === hashSecret(own)) return { name: "metrics", role: "support" };
  return actorForToken(runtime, token);
}

export async function serveMetrics(runtime: Runtime, request: Request): Promise<Response> {
  const token = bearerToken(request);
  const actor = token && (await scraperOf(runtime, token));
  if (!actor) {
    const message = "Send Authorization: Bearer with HOOKLEDGER_METRICS_TOKEN or an API token.\n";
    return new Response(message, { status: 401, headers: { "www-authenticate": "Bearer" } });
  }
  const headers = { "content-type": Registry.PROMETHEUS_CONTENT_TYPE, "cache-control": "no-store" };
  return new Response(await renderMetrics(runtime, actor), { headers });
}
