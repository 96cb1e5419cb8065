import { bearerToken } from "../auth/bearer.ts";
import { requireRole } from "../auth/roles.ts";
import { actorForToken } from "../auth/tokens.ts";
import { codeOf, messageOf } from "../core/errors.ts";
import type { Operations } from "../operations/operations.ts";
import { API_PREFIX, matchPath, parseId, readInput } from "./request.ts";
import { refuse } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

/** By error code. Any other error is our own fault, and its text stays in the log. */
const STATUSES: Record<string, number> = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  too_large: 413,
  account_disconnected: 502,
  key_refused: 502,
  permission_missing: 502,
  stripe_error: 502,
  stripe_refused: 502,
  held: 503,
  object_busy: 503,
  rate_limited: 503,
  stripe_unavailable: 503,
};

function respond(status: number, body: unknown, headers: Record<string, string> = {}): Response {
  return Response.json(body, {
    status,
    headers: { "cache-control": "no-store", "x-content-type-options": "nosniff", ...headers },
  });
}

function failure(code: string, message: string, headers?: Record<string, string>): Response {
  return respond(STATUSES[code] ?? 500, { error: { code, message } }, headers);
}

async function answer(instance: Operations, request: Request): Promise<Response> {
  const token = bearerToken(request);
  const actor = token && (await actorForToken(instance.db, token));
  if (!actor) {
    const message = token ? "The token is unknown or revoked." : "Send an API token as Authorization: Bearer hl_….";
    return failure("unauthorized", message, { "www-authenticate": "Bearer" });
  }
  const url = new URL(request.url);
  const matches = matchPath(ROUTES, url.pathname);
  if (matches.length === 0) refuse("not_found", `There is no such route. ${API_PREFIX}/openapi.json lists them.`);
  const match = matches.find(({ route }) => route.method === (request.method === "HEAD" ? "GET" : request.method));
  if (!match) {
    const allow = matches.map(({ route }) => route.method).join(", ");
    return failure("method_not_allowed", `Use ${allow}.`, { allow });
  }
  const { route } = match;
  requireRole(actor, route.role);
  const id = parseId(match.id);
  const input = await readInput(route, request, url);
  const idempotencyKey = request.headers.get("idempotency-key") ?? undefined;
  const result = await route.handle({ instance, actor, id, input, idempotencyKey });
  if (result === null) refuse("not_found", "Nothing here has that id.");
  return respond(route.starts ? 202 : 200, route.output.parse(result));
}

/** Answers any request under /api/v1: token, role, input, and only then the work. */
export function serveApi(instance: Operations, request: Request): Promise<Response> {
  return answer(instance, request).catch((error: unknown) => {
    const code = codeOf(error);
    if (Object.hasOwn(STATUSES, code)) return failure(code, messageOf(error));
    instance.log.error({ error }, "API request failed");
    return failure("internal", "Something went wrong here. The server's log says what.");
  });
}
