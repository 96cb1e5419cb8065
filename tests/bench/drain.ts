import assert from "node:assert/strict";
import { hasInngestServer, startInngestServer } from "../support/inngest-server.ts";
import { query } from "../support/postgres.ts";
import { startApp } from "../support/processes.ts";
import { type Bench, command, type Figures, waitFor } from "./bench.ts";
import { NODE_OPTIONS, peakMb } from "./memory.ts";
import { configWith, startDestination } from "./team.ts";

export const RUNNERS = ["embedded", ...(hasInngestServer ? ["Inngest"] : [])];

export const EXECUTIONS =
  "SELECT (SELECT count(*) FROM function_runs) + (SELECT count(*) FROM spans WHERE name = 'executor.step') AS n";

export interface DrainOptions {
  forwards?: boolean;
  inngest?: boolean;
  handlers?: string[];
  /** The objects are read at once, and only this handler is paused, for over a minute. */
  behind?: string;
  order?: "sent" | "shuffled";
  /** Checks the result. */
  check?(database): Promise<void>;
}

/** Delivers events to a copy of the paused database `template`, then times from `resume` to the last one processed. */
export async function drain(
  bench: Bench,
  { sim, endpoint, env: stripeEnv, template },
  events,
  { forwards, inngest, handlers = [], behind, order = forwards ? "sent" : "shuffled", check }: DrainOptions = {},
): Promise<Figures> {
  const database = await bench.database(template.name);
  const shop = await startDestination();
  const server = inngest ? await startInngestServer(bench.serverUrl) : undefined;
  const env = { ...stripeEnv, ...server?.env, ...(forwards && shop.env), DATABASE_URL: database.url };
  const files = handlers.length > 0 ? configWith(...handlers) : {};
  const app = await startApp("start", { env: { ...env, NODE_OPTIONS }, files });
  endpoint.url = `${app.url}/api/webhooks/stripe`;
  await query(database.url, "UPDATE hookledger.consumers SET started_at = started_at - interval '1 day'");
  for (const event of events) endpoint.enqueue(event);
  assert.equal((await endpoint.deliver({ concurrency: 64, order })).failed, 0);
  if (behind) {
    await command(["pause", behind], { env });
    await command(["resume"], { env });
    await waitFor("the reads", () => database.value("SELECT NOT EXISTS (SELECT FROM hookledger.syncs)"));
    await query(
      database.url,
      `UPDATE hookledger.fences SET checked_at = checked_at - interval '70 seconds' WHERE checked_at > now() - interval '70 seconds';
      UPDATE hookledger.fulfillments SET changed_at = changed_at - interval '70 seconds' WHERE changed_at > now() - interval '70 seconds'`,
    );
  }

  sim.resetRequests();
  await command(["resume", ...(behind ? [behind] : [])], { env });
  await waitFor("the drain", () =>
    database.value(`SELECT NOT EXISTS (SELECT FROM hookledger.events WHERE state <> 'processed')
      AND NOT EXISTS (SELECT FROM hookledger.tasks WHERE state IN ('pending', 'retrying') OR state = 'running')`),
  );
  const reads = sim.requests.length;
  const executions = server ? Number((await query(server.databaseUrl, EXECUTIONS))[0].n) : 0;
  const [exit] = await Promise.all([app.stop(), server?.destroy(), shop.close()]);

  const ids = events.map(({ data }) => data.object.id);
  for (const { id, data } of await query(database.url, "SELECT id, data FROM hookledger.objects WHERE id = ANY($1)", [
    ids,
  ]))
    assert.ok(sim.versionsOf(data).includes(sim.history(id).length - 1), `${id} is behind`);
  assert.ok(shop.taken >= (forwards ? events.length : 0));
  await check?.(database);
  const seconds = await database.value(`
    SELECT extract(epoch FROM greatest(max(processed_at), (SELECT max(started_at + duration_ms * interval '1 ms') FROM hookledger.attempts))
      - (SELECT max(at) FROM hookledger.audit_log WHERE action LIKE '%.resume'))::float8
    FROM hookledger.events`);
  await database.drop();
  return { seconds, reads, executions, mb: peakMb(exit) };
}
