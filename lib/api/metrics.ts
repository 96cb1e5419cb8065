import { Registry } from "prom-client";
import { bearerToken } from "../auth/bearer.ts";
import { hashSecret } from "../auth/credentials.ts";
import { type Actor, hasRole } from "../auth/roles.ts";
import { actorForToken } from "../auth/tokens.ts";
import type { Operations } from "../operations/operations.ts";
import { renderMetrics } from "../operations/overview/prometheus.ts";

/** The metrics token opens nothing else, so a scraper need not hold one that reads customers. */
async function scraperOf(instance: Operations, token: string): Promise<Actor | null> {
  const own = instance.settings.metricsToken;
  // Hashes are compared, so that the time taken says nothing of the token.
  if (own && hashSecret(token) === hashSecret(own)) return { name: "metrics", role: "support" };
  return actorForToken(instance.db, token);
}

export async function serveMetrics(instance: Operations, request: Request): Promise<Response> {
  const token = bearerToken(request);
  const actor = token && (await scraperOf(instance, token));
  if (!actor) {
    const message = "Send Authorization: Bearer with HOOKLEDGER_METRICS_TOKEN or an API token.\n";
    return new Response(message, { status: 401, headers: { "www-authenticate": "Bearer" } });
  }
  if (!hasRole(actor, "support")) return new Response("An app token cannot read the metrics.\n", { status: 403 });
  const headers = { "content-type": Registry.PROMETHEUS_CONTENT_TYPE, "cache-control": "no-store" };
  return new Response(await renderMetrics(instance, actor), { headers });
}
