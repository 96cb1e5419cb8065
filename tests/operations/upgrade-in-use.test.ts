import { describe, expect, it, onTestFinished } from "vitest";
import { serveApi } from "../../lib/api/serve.ts";
import { actorForSession } from "../../lib/auth/sessions.ts";
import { createLog } from "../../lib/core/log.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import * as hookledger from "../../lib/index.ts";
import { openInstance } from "../../lib/instance/instance.ts";
import { resolveProject } from "../../lib/instance/project.ts";
import { registerProcess } from "../../lib/pipeline/deployment/register.ts";
import { readStatus } from "../../lib/pipeline/deployment/status.ts";
import { tick } from "../../lib/runner/tick.ts";
import { session } from "../console/signing-in.ts";
import { hasPostgres } from "../support/database.ts";
import { query } from "../support/postgres.ts";
import { drain } from "../support/system.ts";
import { openBusyRecording } from "./released/busy/open.ts";
import { ADMIN, busyConfig, LEAVER_EMAIL } from "./released/busy/project.ts";
import { serve, tablesHolding } from "./support.ts";

const STARTS = "SELECT name, started_at, removed_at FROM hookledger.consumers ORDER BY name";
const STOPPED =
  "SELECT id, consumer, state, attempts FROM hookledger.tasks WHERE state IN ('held', 'dead') ORDER BY id";
const EFFECTS = "SELECT consumer, idempotency_key, result FROM hookledger.effects WHERE state = 'done' ORDER BY 1, 2";
/** What 0.1.0 reads before any work, and how it commits a subscription. */
const RELEASED_STATEMENTS = [
  "SELECT project_fingerprint FROM hookledger.installation",
  `INSERT INTO hookledger.subscription_statuses (subscription_id, account, customer_id, status, since)
    VALUES ('sub_1', '', 'cus_1', 'active', now()) ON CONFLICT DO NOTHING`,
];

/** Starts this release on the recording. `acts` is what handlers have done since, and `forwarded` what the shop got. */
async function upgrade({ database, sim, token }, schema = "migrate") {
  const [acts, forwarded, errors] = [[], [], []];
  const shop = await serve(async (request) => {
    forwarded.push((await request.json()).id);
    return new Response();
  });
  const settings = readSettings({
    ...database.env,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: "whsec_upgraded",
    STRIPE_API_BASE: sim.url,
    HOOKLEDGER_STRIPE_RATE_LIMIT: "100000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "100000",
  });
  const config = busyConfig(hookledger, (what, id) => void acts.push(`${what} ${id}`), shop);
  const log = createLog("error", { write: (line) => void errors.push(line) });
  const instance = await openInstance({
    settings,
    project: resolveProject(config, settings),
    role: "worker",
    schema,
    log,
  });
  onTestFinished(instance.close);
  await registerProcess(instance);

  async function settle() {
    const isSettled = async () => {
      await drain(instance);
      return (await readStatus(instance)).drained && !(await instance.db.run.count({ where: { state: "running" } }));
    };
    await expect.poll(isSettled).toBe(true);
  }
  async function call(method, path, body) {
    const init = { method, headers: { authorization: `Bearer ${token}` }, body: body && JSON.stringify(body) };
    const response = await serveApi(instance, new Request(`http://127.0.0.1/api/v1${path}`, init));
    const answer = await response.json();
    expect(response.ok, `${method} ${path}: ${JSON.stringify(answer)}`).toBe(true);
    return answer;
  }
  async function run(kind, request) {
    const { id } = await call("POST", `/runs/${kind}`, request);
    await settle();
    return call("GET", `/runs/${id}`);
  }
  return { instance, db: instance.db, acts, forwarded, errors, settle, call, run };
}

describe.skipIf(!hasPostgres)("a database that 0.1.0 left with unfinished work", () => {
  it("runs what was waiting once, and nothing else", async () => {
    const recording = await openBusyRecording();
    const { database, sim, ids } = recording;
    const read = (sql) => query(database.url, sql);
    const [starts, stopped, effects] = await Promise.all([STARTS, STOPPED, EFFECTS].map(read));
    expect(new Set(stopped.map(({ state }) => state))).toEqual(new Set(["held", "dead"]));
    const unread = (await read("SELECT event_id FROM hookledger.syncs")).map((sync) => sync.event_id);

    const upgradedAt = new Date();
    const { instance, db, acts, forwarded, errors, settle, run } = await upgrade(recording);
    expect((await readStatus(instance)).hold).toBeNull();
    await db.$executeRaw`UPDATE hookledger.tasks SET due_at = now() WHERE state = 'retrying'`;
    await settle();
    await tick(instance);
    await settle();
    const expected = [ids.waiting, ids.unread].flatMap((id) => [`active ${id}`, `licence ${id}`]);
    expected.push(`apology ${ids.retrying}`);
    expect(acts.toSorted()).toEqual(expected.sort());

    const reason = "After the upgrade";
    for (const kind of ["reconcile", "drift"])
      expect(await run(kind, { reason }), kind).toMatchObject({ state: "completed", gaps: [] });
    await tick(instance);
    await settle();
    expect(acts.toSorted()).toEqual(expected);
    expect(forwarded.toSorted()).toEqual(unread.sort());
    expect(await db.event.count()).toBe(sim.events.length);
    // All that is raised is the work that 0.1.0 had already stopped.
    expect(await db.finding.findMany({ where: { lastSeenAt: { gte: upgradedAt } } })).toMatchObject([
      { kind: "unfinished", objectId: ids.held },
    ]);
    const alerts = await db.alert.findMany({ orderBy: { kind: "asc" } });
    expect(alerts.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual([
      "dead_letters dunning",
      "held_tasks ",
      "open_findings ",
    ]);
    expect(errors).toEqual([]);

    expect(await read(STARTS)).toEqual(starts);
    expect(await read(STOPPED)).toEqual(stopped);
    expect(await read(EFFECTS)).toEqual(expect.arrayContaining(effects));
  });

  it("keeps the erased erased and the shipped shipped through a replay, and lets its users in", async () => {
    const recording = await openBusyRecording();
    const { instance, db, acts, settle, call, run } = await upgrade(recording);
    await db.$executeRaw`UPDATE hookledger.tasks SET due_at = now() WHERE state = 'retrying'`;
    expect(await tablesHolding(db, LEAVER_EMAIL)).toEqual(["effects"]);
    await tick(instance);
    await settle();
    expect(await tablesHolding(db, LEAVER_EMAIL)).toEqual([]);
    const key = `welcome:${LEAVER_EMAIL}`;
    expect(await db.$queryRaw`SELECT state FROM hookledger.effects WHERE key = hookledger.hashed_key(${key})`).toEqual([
      { state: "done" },
    ]);

    acts.length = 0;
    const dry = await run("replay", { from: "1h", consumers: ["licence", "welcome"] });
    await call("POST", `/runs/${dry.id}/confirm`, { reason: "After the upgrade" });
    await settle();
    expect(acts).toContain(`active ${recording.ids.shipped}`);
    // The erased customer has no address now, so this handler makes another key for them.
    expect(acts.filter((act) => !act.startsWith("active"))).toEqual(["welcome null"]);
    for (const text of [LEAVER_EMAIL, "Lee Leaver"]) expect(await tablesHolding(db, text)).toEqual([]);

    const cookies = await session(instance, ADMIN.email, ADMIN.password);
    expect(await actorForSession(instance, cookies)).toMatchObject({ name: ADMIN.email, role: "admin" });
  });

  it("is migrated by no command while 0.1.0 works on it, and then refuses the work of 0.1.0", async () => {
    const recording = await openBusyRecording();
    const asReleased = () =>
      Promise.allSettled(RELEASED_STATEMENTS.map((sql) => query(recording.database.url, sql))).then((results) =>
        results.map(({ status }) => status),
      );
    await expect(upgrade(recording, "migrate-unused")).rejects.toThrow("run `hookledger migrate`");
    expect(await asReleased()).toEqual(["fulfilled", "fulfilled"]);
    await upgrade(recording);
    expect(await asReleased()).toEqual(["rejected", "rejected"]);
  });

  it("answers the SQL and the API calls of the 0.1.0 manual", async () => {
    const recording = await openBusyRecording();
    const { db, settle, call, run } = await upgrade(recording);
    await db.$executeRaw`UPDATE hookledger.tasks SET due_at = now() WHERE state = 'retrying'`;
    await settle();
    const { customerId } = await db.subscriptionAccess.findFirstOrThrow();
    const read = (sql) => query(recording.database.url, sql);
    expect(
      await read(`SELECT bool_or(has_access) FROM hookledger.subscription_access WHERE customer_id = '${customerId}'`),
    ).toEqual([{ bool_or: true }]);
    expect(await read(`SELECT lookup_key FROM hookledger.entitlements WHERE customer_id = '${customerId}'`)).toEqual(
      [],
    );
    await read("select object_id, kind, differences from hookledger.findings where state = 'open'");

    expect(await call("GET", `/customers/${customerId}/access`)).toMatchObject({
      hasAccess: true,
      subscriptions: [{ reason: expect.stringContaining("grace period"), accessEndedAt: null }],
    });
    expect(await call("POST", `/checkout-sessions/${recording.ids.shipped}/sync`, { waitSeconds: 5 })).toMatchObject({
      done: true,
      fulfillment: { state: "fulfilled" },
    });
    expect((await call("GET", `/objects/${customerId}`)).summary.freshness).toBeDefined();
    const lists = ["/events?state=dead&type=invoice.payment_failed&source=webhook", "/findings", "/runs", "/alerts"];
    for (const path of [`/objects/${customerId}/timeline`, ...lists]) await call("GET", path);
    await call("POST", `/objects/${customerId}/check`);
    expect(await run("backfill", { reason: "After the upgrade" })).toMatchObject({ state: "completed" });
  });
});
