import { type Context, Hono } from "hono";
import { methodNotAllowed } from "hono/method-not-allowed";
import { bearerToken } from "../auth/bearer.ts";
import { requireRole } from "../auth/roles.ts";
import { type Bearer, findToken } from "../auth/tokens.ts";
import { codeOf, messageOf } from "../core/errors.ts";
import { plural } from "../core/text/words.ts";
import type { Operations } from "../operations/operations.ts";
import { type Allowance, secondsToWait } from "./rate-limit.ts";
import { API_PREFIX, parseId, readInput } from "./request.ts";
import { type Route, refuse } from "./route.ts";
import { ROUTES } from "./routes/index.ts";

/** By error code. Any other error is our own fault, and its text stays in the log. */
const STATUSES: Record<string, number> = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  too_large: 413,
  too_many_requests: 429,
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

type Env = { Bindings: { instance: Operations }; Variables: { bearer: Bearer } };

/** The refusal, if the token has used up this allowance. */
async function overLimit({ env, var: { bearer } }: Context<Env>, kind: Allowance): Promise<Response | null> {
  const seconds = await secondsToWait(env.instance, bearer.tokenId, kind);
  if (seconds === 0) return null;
  const limit = plural(env.instance.settings.apiLimits[kind], "request");
  const message = `A token can make ${limit} a minute${kind === "reads" ? " that read Stripe" : ""}. Try again in ${plural(seconds, "second")}.`;
  return failure("too_many_requests", message, { "retry-after": String(seconds) });
}

async function answer(route: Route, context: Context<Env>): Promise<Response> {
  const { env, req } = context;
  const { actor } = context.var.bearer;
  requireRole(actor, route.role);
  const url = new URL(req.url);
  const id = parseId(req.param("id") ?? "", url);
  const input = await readInput(route, req.raw, url);
  const refusal = (route.readsStripe || route.starts) && (await overLimit(context, "reads"));
  if (refusal) return refusal;
  const result = await route.handle({ ...env, actor, id, input, idempotencyKey: req.header("idempotency-key") });
  if (result === null) refuse("not_found", "Nothing here has that id.");
  return respond(route.starts ? 202 : 200, route.output.parse(result));
}

// The path is matched still encoded, so that an id can hold any character.
const api = new Hono<Env>({ getPath: ({ url }) => new URL(url).pathname.replace(/\/$/, "") });

api.use(async (context, next) => {
  const token = bearerToken(context.req.raw);
  const bearer = token && (await findToken(context.env.instance.db, token));
  if (!bearer) {
    const message = token ? "The token is unknown or revoked." : "Send an API token as Authorization: Bearer hl_….";
    return failure("unauthorized", message, { "www-authenticate": "Bearer" });
  }
  context.set("bearer", bearer);
  return (await overLimit(context, "requests")) ?? next();
});

api.use(
  methodNotAllowed({
    app: api,
    onMethodNotAllowed(_, methods) {
      const allow = methods.filter((method) => method !== "HEAD").join(", ");
      return failure("method_not_allowed", `Use ${allow}.`, { allow });
    },
  }),
);

for (const route of ROUTES)
  api.on(route.method, API_PREFIX + route.path.replace("{id}", ":id"), (context) => answer(route, context));

api.notFound(() => failure("not_found", `There is no such route. ${API_PREFIX}/openapi.json lists them.`));

api.onError((error, { env }) => {
  const code = codeOf(error);
  if (Object.hasOwn(STATUSES, code)) return failure(code, messageOf(error));
  env.instance.log.error({ error }, "API request failed");
  return failure("internal", "Something went wrong here. The server's log says what.");
});

/** Answers any request under /api/v1: token, rate, role, input, and only then the work. */
export async function serveApi(instance: Operations, request: Request): Promise<Response> {
  return api.fetch(request, { instance });
}
