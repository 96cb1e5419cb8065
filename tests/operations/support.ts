import { expect, onTestFinished } from "vitest";
import { serveApi } from "../../lib/api/serve.ts";
import type { Actor, Role } from "../../lib/auth/roles.ts";
import { createToken } from "../../lib/auth/tokens.ts";
import type { Database } from "../../lib/core/db/client.ts";
import { FAILURES } from "../../lib/pipeline/failures/groups.ts";
import { dismissFailures } from "../../lib/pipeline/failures/resolve.ts";
import type { Run } from "../../lib/runs/records/run.ts";
import { serveFetch } from "../support/http.ts";
import type { System } from "../support/system.ts";

export const admin: Actor = { name: "admin@example.com", role: "admin" };

/** A loopback server that lasts as long as the test. */
export async function serve(handle: Parameters<typeof serveFetch>[0]) {
  const server = await serveFetch(handle);
  onTestFinished(server.close);
  return server;
}

/** Takes alerts as Slack does. `status` is what it answers. */
export async function startAlertWebhook() {
  // biome-ignore lint/suspicious/noExplicitAny: whatever JSON was posted
  const hook = { url: "", status: 200, refused: 0, messages: [] as any[] };
  const server = await serve(async (request) => {
    if (hook.status === 200) hook.messages.push(await request.json());
    else hook.refused++;
    return new Response("ok", { status: hook.status });
  });
  hook.url = `${server.url}/services/T0/B0/private-path`;
  return hook;
}

/** Calls the API with a new token of this role. */
export async function apiClient(system: System, role: Role = "engineer") {
  const { id, token } = await createToken(system.instance, admin, { name: role, role });
  async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const request = new Request(`http://127.0.0.1/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...headers },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const response = await serveApi(system.instance, request);
    return { status: response.status, body: await response.json() };
  }
  return { id, token, call, get: (path: string) => call("GET", path), post: call.bind(null, "POST") };
}

/** The tables in which this text stands anywhere, in any case. */
export async function tablesHolding(db: Database, text: string) {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'hookledger' ORDER BY 1`;
  const holding: string[] = [];
  for (const { name } of tables) {
    const sql = `SELECT FROM hookledger."${name}" t WHERE strpos(lower(t::text), lower($1)) > 0`;
    if ((await db.$executeRawUnsafe(sql, text)) > 0) holding.push(name);
  }
  return holding;
}

export async function completed(system: System, starting: Promise<Run>) {
  const where = { id: (await starting).id };
  await system.until(async () => (await system.db.run.findUniqueOrThrow({ where })).state !== "running");
  await system.settle();
  const run = await system.db.run.findUniqueOrThrow({ where });
  expect([run.state, run.gaps], run.obstacle ?? "").toEqual(["completed", []]);
  return run;
}

export async function dismissAll({ db }: System, reason: string) {
  const groups = await db.$queryRaw<{ id: string }[]>`SELECT DISTINCT group_id AS id FROM ${FAILURES} f`;
  for (const { id } of groups) await dismissFailures(db, admin, id, reason);
}
