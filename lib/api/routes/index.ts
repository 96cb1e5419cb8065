import { z } from "zod";
import { listAlerts } from "../../operations/alerts/list.ts";
import { listConcerns } from "../../operations/overview/health.ts";
import { openApiDocument } from "../openapi.ts";
import { nothing, type Route, route } from "../route.ts";
import * as shapes from "../shapes.ts";
import { OBJECT_ROUTES } from "./objects.ts";
import { RUN_ROUTES } from "./runs.ts";

/** Everything under /api/v1. Where two paths match, the first counts. */
export const ROUTES: Route[] = [
  ...OBJECT_ROUTES,
  ...RUN_ROUTES,
  route({
    name: "getHealth",
    method: "GET",
    path: "/health",
    role: "support",
    summary: "What needs attention now, as the console's overview lists it",
    input: nothing,
    output: z.object({
      healthy: z.boolean(),
      concerns: z.array(shapes.alert.pick({ kind: true, severity: true, title: true, detail: true, path: true })),
    }),
    async handle({ instance, actor }) {
      const concerns = await listConcerns(instance, actor);
      return { healthy: concerns.length === 0, concerns };
    },
  }),
  route({
    name: "listAlerts",
    method: "GET",
    path: "/alerts",
    role: "support",
    summary: "The alerts that are firing, and the last hundred that were resolved",
    input: nothing,
    output: z.object({ firing: z.array(shapes.alert), resolved: z.array(shapes.alert) }),
    handle: ({ instance, actor }) => listAlerts(instance.db, actor),
  }),
  route({
    name: "getOpenApi",
    method: "GET",
    path: "/openapi.json",
    role: "support",
    summary: "This API as an OpenAPI 3.1 document",
    input: nothing,
    output: z.unknown(),
    handle: async ({ instance }) => openApiDocument(ROUTES, instance.settings.server.url),
  }),
];
