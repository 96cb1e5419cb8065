import { OpenAPIRegistry, OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { API_PREFIX, MAX_BODY_BYTES } from "./request.ts";
import type { Route } from "./route.ts";
import { failure } from "./shapes.ts";

function asJson(schema: z.ZodType): { content: { "application/json": { schema: z.ZodType } } } {
  return { content: { "application/json": { schema } } };
}

function operationOf({ name, method, path, role, summary, input, output, starts }: Route): RouteConfig {
  return {
    operationId: name,
    method: method === "GET" ? "get" : "post",
    path,
    summary,
    description: `Needs a token with the ${role} role, or a higher one.`,
    request: {
      params: path.includes("{id}") ? z.object({ id: z.string() }) : undefined,
      headers: starts && z.object({ "Idempotency-Key": z.string().optional() }),
      ...(method === "GET" ? { query: input } : { body: { required: !input.safeParse({}).success, ...asJson(input) } }),
    },
    responses: {
      [starts ? 202 : 200]: { description: starts ? "The run" : "The answer", ...asJson(output) },
      default: { description: "Why it was refused", ...asJson(failure) },
    },
  };
}

export function openApiDocument(routes: readonly Route[], origin = ""): object {
  const registry = new OpenAPIRegistry();
  registry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  for (const route of routes) registry.registerPath(operationOf(route));
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: {
      title: "Hookledger",
      version: manifest.version,
      description: `A body is JSON of at most ${MAX_BODY_BYTES} bytes.`,
    },
    servers: [{ url: origin + API_PREFIX }],
    security: [{ token: [] }],
  });
}
