import { EventEmitter } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { connect } from "../../lib/core/db/client.ts";
import { deployMigrations } from "../../lib/core/db/migrate.ts";
import { postToLoopback } from "../../lib/testing/simulator/delivery/post.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { type Call, createTeam } from "../model/handlers.ts";
import { recordOverwrites } from "../model/invariants.ts";
import { listen } from "../support/http.ts";
import { startInngestServer } from "../support/inngest-server.ts";
import { startPgBouncer } from "../support/pgbouncer.ts";
import { startCluster } from "../support/postgres.ts";
import { startShop } from "../support/shop.ts";
import { createCounter } from "./counter.ts";
import { createFleet, type Form } from "./fleet.ts";

export interface RigOptions {
  form: Form;
  runner: "embedded" | "Inngest";
  route: "direct" | "PgBouncer";
  /** Also the time limit of each task. */
  leaseSeconds: number;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** Three app processes on a PostgreSQL of their own that flushes to disk, and all that they talk to. */
export async function startRig({ form, runner, route, leaseSeconds }: RigOptions) {
  const cluster = await startCluster({ fsync: true });
  onTestFinished(cluster.remove);
  await deployMigrations(cluster.url);
  const { db, close } = connect({ connectionString: cluster.url, max: 2, application_name: "fault run" });
  onTestFinished(close);
  await recordOverwrites(db);
  await createCounter(db);
  const bouncer = route === "PgBouncer" ? await startPgBouncer(cluster.url) : undefined;
  if (bouncer) onTestFinished(bouncer.stop);
  const inngest = runner === "Inngest" ? await startInngestServer() : undefined;
  if (inngest) onTestFinished(inngest.destroy);
  const sim = await startSimulator();
  onTestFinished(() => sim.close());
  const shop = await startShop();

  /**
   * Emits "effect" when one has happened and before its handler hears so, "transaction" and "commit" on either side of
   * the counter's commit, and "acknowledged" for each 200.
   */
  const moments = new EventEmitter();
  const team = createTeam();
  const teamServer = await listen(
    createServer(async (request, response) => {
      const call = (await json(request).catch(() => null)) as (Call & { pid: number; moment?: string }) | null;
      if (call && !call.moment) team.take(call);
      const moment = call?.idempotencyKey ? "effect" : call?.moment;
      // A call can arrive from a process that was killed a moment ago.
      if (moment && fleet.pids().includes(call.pid)) moments.emit(moment, call);
      response.end();
    }),
  );
  onTestFinished(teamServer.close);

  const fleet = await createFleet(form);
  const deliveries = { acknowledged: 0, refused: 0 };
  const endpoint = sim.endpoint({
    async send(body, headers) {
      const status = await postToLoopback(`${fleet.next()}/api/webhooks/stripe`, body, headers);
      deliveries[status === 200 ? "acknowledged" : "refused"]++;
      if (status === 200) moments.emit("acknowledged");
      return status;
    },
  });
  await fleet.start(3, {
    DATABASE_URL: bouncer?.url ?? cluster.url,
    STRIPE_API_BASE: sim.url,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    HOOKLEDGER_STRIPE_RATE_LIMIT: "100000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "100000",
    HOOKLEDGER_LEASE_SECONDS: String(leaseSeconds),
    HOOKLEDGER_RETRY_SECONDS: "0.5",
    TIME_LIMIT_SECONDS: String(leaseSeconds),
    TEAM_URL: teamServer.url,
    SHOP_URL: shop.url,
    SHOP_SECRET: shop.secret,
    ...(inngest && { ...inngest.env, INNGEST_SERVE_ORIGIN: fleet.url }),
    // In an app, only the tick restarts work whose events Inngest lost.
    ...(form === "in an app" && { HOOKLEDGER_TICK_MINUTES: "1" }),
  });

  /** A team syncs its own Inngest app, as each of its deploys does. By itself, Hookledger sees to that. */
  async function syncTeamApp() {
    if (!inngest || form !== "in an app") return;
    await expect.poll(async () => (await fetch(`${fleet.url}/api/inngest`, { method: "PUT" })).status).toBe(200);
  }
  await syncTeamApp();
  return { syncTeamApp, cluster, db, inngest, sim, shop, team, fleet, endpoint, deliveries, moments };
}
