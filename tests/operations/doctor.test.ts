import { describe, expect, it, onTestFinished } from "vitest";
import { askForTick, createInngestClient } from "../../inngest/client.ts";
import { createLog } from "../../lib/core/log.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { openInstance } from "../../lib/instance/instance.ts";
import { type ProjectConfig, resolveProject } from "../../lib/instance/project.ts";
import { examine, type Result } from "../../lib/operations/doctor/examine.ts";
import { onEvent, onObject } from "../../lib/pipeline/consumers/define.ts";
import { syncDue } from "../../lib/pipeline/sync/sync-due.ts";
import { tick } from "../../lib/runner/tick.ts";
import { hasPostgres } from "../support/database.ts";
import { hasInngestServer, startInngestServer } from "../support/inngest-server.ts";
import { freePort } from "../support/ports.ts";
import { runCli } from "../support/processes.ts";
import { post, startSystem } from "../support/system.ts";
import { serve, startAlertWebhook } from "./support.ts";

const NEEDED = [
  ...["created", "updated", "deleted"].map((action) => `customer.subscription.${action}`),
  ...["completed", "async_payment_succeeded", "async_payment_failed"].map((action) => `checkout.session.${action}`),
  ...["invoice.paid", "charge.refunded", "charge.dispute.created", "charge.dispute.closed"],
];

/** A sound deployment, in which a test plants one fault. */
async function startClinic(config?: ProjectConfig) {
  const front: { answer?: () => Response } = {};
  const server = await serve(async (request) => {
    if (front.answer) return front.answer();
    const { status, body } = await post(system.instance, await request.text(), Object.fromEntries(request.headers));
    return new Response(body, { status });
  });
  const hook = await startAlertWebhook();
  const system = await startSystem({
    config,
    env: { HOOKLEDGER_URL: server.url, HOOKLEDGER_ALERT_WEBHOOK_URL: hook.url },
    endpoint: { url: `${server.url}/api/webhooks/stripe`, enabledEvents: NEEDED, apiVersion: "2025-03-31.basil" },
  });
  await tick(system.instance);

  /** What is wrong, less the test database's own lack of fsync. */
  async function faults(
    changes: { env?: Record<string, string | undefined>; config?: ProjectConfig; wait?: number } = {},
  ) {
    const settings = readSettings({ ...system.env, ...changes.env });
    const project = resolveProject(changes.config ?? config, settings);
    const results: Result[] = [];
    for await (const result of examine({
      settings,
      ...project,
      open: () => openInstance({ settings, project, role: "client", log: createLog("silent") }),
      inngest: {
        askForTick: () => askForTick(createInngestClient(settings.inngest, createLog("silent"))),
        waitSeconds: changes.wait ?? 1,
      },
    })) {
      results.push(result);
    }
    return results.flatMap((result) =>
      "code" in result && result.code !== "database_not_durable"
        ? [`${result.status} ${result.code}: ${result.message} Fix: ${result.mend}`]
        : [],
    );
  }
  return { system, sim: system.sim, endpoint: system.endpoint, server, front, hook, faults };
}

const only = (pattern: RegExp) => [expect.stringMatching(pattern)];

describe.skipIf(!hasPostgres)("doctor", () => {
  it("finds nothing wrong with a sound deployment, and leaves no event or delivery behind", async () => {
    const { system, sim, faults } = await startClinic();
    expect(await faults()).toEqual([]);
    expect(await faults({ env: { STRIPE_SECRET_KEY: sim.restrictedKey() } })).toEqual([]);
    expect([await system.db.event.count(), await system.db.delivery.count()]).toEqual([0, 0]);
  });

  it("names the database's faults, and still checks what needs no database", async () => {
    const { system, endpoint, faults } = await startClinic();
    const readOnly = `${system.env.DATABASE_URL}?options=-c%20default_transaction_read_only%3Don`;
    expect(await faults({ env: { DATABASE_URL: readOnly } })).toEqual(only(/^failed database_read_only/));
    await system.db.$executeRaw`DELETE FROM hookledger._prisma_migrations WHERE migration_name = '0004_operations'`;
    expect(await faults()).toEqual(only(/^failed migrations_pending: .*0004_operations.*hookledger migrate/));
    endpoint.status = "disabled";
    expect(
      await faults({ env: { DATABASE_URL: `postgresql://app:hunter2@127.0.0.1:${await freePort()}/app` } }),
    ).toEqual([
      expect.stringMatching(/^failed database_unavailable: .*ECONNREFUSED/),
      expect.stringMatching(/^failed endpoint_disabled/),
    ]);
  });

  it("names a clock that is off, in either direction", async () => {
    const { sim, faults } = await startClinic();
    sim.clock.skew = 400;
    expect(await faults()).toEqual(only(/^failed clock_skew: .*(399|400) s behind.*NTP/));
    sim.clock.skew = -30;
    expect(await faults()).toEqual(only(/^warning clock_skew: .*ahead of/));
  });

  it("names a key that is refused, lacks a permission, or is of another mode or account", async () => {
    const { system, sim, faults } = await startClinic();
    const withKey = (key: string) => faults({ env: { STRIPE_SECRET_KEY: key } });
    expect(await withKey("sk_test_mistyped")).toEqual(only(/^failed key_refused/));
    expect((await system.db.installation.findFirstOrThrow()).stripeErrorCode).toBeNull();
    expect(await withKey(sim.restrictedKey({ deny: ["dispute", "payout", "account"] }))).toEqual([
      expect.stringMatching(/^failed permission_missing: It cannot read dispute \(rak_dispute_read\)\./),
    ]);
    expect(await withKey(sim.restrictedKey({ deny: ["payout", "account"] }))).toEqual([]);
    expect(await withKey(sim.restrictedKey({ deny: ["dispute"], newerErrors: true }))).toEqual(
      only(/^failed permission_missing: It cannot read dispute \(Disputes Read\)\./),
    );
    expect(await withKey(sim.restrictedKey({ deny: ["webhook_endpoint"] }))).toEqual(
      only(/^warning endpoints_unreadable/),
    );
    await system.db.installation.updateMany({ data: { accountId: "acct_other" } });
    expect(await faults()).toEqual(
      only(new RegExp(`^failed wrong_account: It belongs to ${sim.accountId}.*acct_other`)),
    );
    await system.db.installation.updateMany({ data: { livemode: true } });
    expect(await faults()).toEqual(only(/^failed wrong_mode: It is a test key.*Use a live key/));
    sim.goDown();
    expect(await faults()).toEqual(only(/^failed stripe_unavailable/));
  });

  it("names an endpoint that points elsewhere or is disabled", async () => {
    const { endpoint, faults } = await startClinic();
    endpoint.url += "/";
    expect(await faults()).toEqual([]);
    endpoint.status = "disabled";
    expect(await faults()).toEqual(only(new RegExp(`^failed endpoint_disabled: ${endpoint.id}`)));
    endpoint.url = "https://old.example.com/hooks?token=private";
    expect(await faults()).toEqual(
      only(/^failed endpoint_missing: .*Stripe sends to https:\/\/old.example.com\/hooks\. /),
    );
  });

  it("names the types that access, fulfilment and handlers lack, and those sent for nothing", async () => {
    const handlers = [onEvent("invoice.payment_failed", "dunning", () => {}), onObject("customer", "crm", () => {})];
    const { sim, endpoint, faults } = await startClinic({ handlers });
    const kept = NEEDED.filter((type) => !/subscription.deleted|invoice.paid/.test(type));
    endpoint.enabledEvents = [...kept, "product.created", "balance.available"];
    expect(await faults()).toEqual([
      expect.stringMatching(/^failed types_missing: .*send customer.subscription.deleted, which access needs/),
      expect.stringMatching(/^failed types_missing: .*send invoice.paid, which fulfilment needs/),
      expect.stringMatching(/^failed types_missing: .*send invoice.payment_failed, which "dunning" needs/),
      expect.stringMatching(/^failed types_missing: .*send customer.updated, which "crm" needs/),
      expect.stringMatching(/^warning types_unused: Nothing here uses balance.available\./),
    ]);
    endpoint.enabledEvents = NEEDED;
    sim.endpoint({
      url: endpoint.url,
      format: "thin",
      enabledEvents: ["v1.invoice.payment_failed", "v1.customer.updated"],
    });
    expect(await faults()).toEqual([]);
    endpoint.enabledEvents = ["*"];
    expect(await faults()).toEqual(only(/^warning types_unused: Stripe sends every type/));
  });

  it("names a public address that has another secret, redirects, is something else or is down", async () => {
    const { endpoint, front, server, faults } = await startClinic();
    const rotated = { STRIPE_WEBHOOK_SECRET: `${endpoint.secret},whsec_notDeployedYet` };
    expect(await faults({ env: rotated })).toEqual(only(/^failed signature_refused: .*secret 2/));
    expect(await faults({ env: { STRIPE_WEBHOOK_SECRET: undefined } })).toEqual(only(/^failed no_signing_secret/));
    front.answer = () => new Response(null, { status: 307, headers: { location: "/sign-in" } });
    expect(await faults()).toEqual(only(/^failed address_redirects: .*to http:.*\/sign-in/));
    front.answer = () => new Response("<h1>Welcome</h1>");
    expect(await faults()).toEqual(only(/^failed address_not_ours: .*answers 200/));
    await server.close();
    expect(await faults()).toEqual(only(/^failed address_unreachable/));
  });

  it("names a destination that expects another version, verifies nothing, redirects, refuses events or is down", async () => {
    let status = 400;
    const shop = await serve(() => new Response(null, { status }));
    const destination = { name: "shop", url: shop.url, secret: "whsec_shop" };
    const { system, faults } = await startClinic({ forward: [destination] });
    expect(await faults()).toEqual([]);
    expect(await faults({ config: { forward: [{ ...destination, apiVersion: "2024-06-20" }] } })).toEqual(
      only(/^warning api_version: "shop" expects API version 2024-06-20, and Stripe sends 2025-03-31.basil/),
    );
    for (const [answer, fault] of [
      [200, /^warning destination_unguarded/],
      [308, /^failed destination_redirects/],
      [404, /^failed destination_unreachable: .*404/],
    ] as const) {
      status = answer;
      expect(await faults()).toEqual(only(fault));
    }
    status = 400;
    system.business.subscribe({ customer: system.business.createCustomer() });
    await system.endpoint.deliver();
    await system.until(() => system.db.task.count({ where: { state: "retrying" } }));
    expect(await faults()).toEqual(only(/^failed destination_failing: "shop"/));
    await shop.close();
    expect(await faults()).toEqual(only(/^failed destination_unreachable: .*does not answer/));
  });

  it("names a handler that has left the configuration with work outstanding", async () => {
    const { system, faults } = await startClinic({ handlers: [onEvent("invoice.paid", "receipt", () => {})] });
    system.business.subscribe({ customer: system.business.createCustomer() });
    await system.endpoint.deliver();
    await syncDue(system.instance, false);
    await system.restart({ config: {} });
    expect(await faults({ config: {} })).toEqual(only(/^failed handler_vanished: "receipt" .* 1 task outstanding/));
  });

  it("goes by the deployment's handlers where it has none of the app's code", async () => {
    const handlers = [onEvent("invoice.paid", "receipt", () => {}), onEvent("payout.paid", "books", () => {})];
    const { system, sim, endpoint, faults } = await startClinic({ handlers });
    system.business.subscribe({ customer: system.business.createCustomer() });
    await endpoint.deliver();
    await syncDue(system.instance, false);
    const env = { STRIPE_SECRET_KEY: sim.restrictedKey({ deny: ["payout"] }) };
    expect(await faults({ config: {}, env })).toEqual([
      expect.stringMatching(/^failed permission_missing: It cannot read payout/),
      expect.stringMatching(/^failed types_missing: .*send payout.paid, which "books" needs/),
    ]);
    endpoint.enabledEvents = [...NEEDED, "payout.paid"];
    expect(await faults({ config: {} })).toEqual([]);
    await system.db.worker.deleteMany();
    expect(await faults({ config: {} }), "while the app is stopped").toEqual([]);
  });

  it("names a runner that has stopped, and alerts that reach nobody", async () => {
    const { system, hook, faults } = await startClinic();
    expect(await faults({ env: { HOOKLEDGER_ALERT_WEBHOOK_URL: undefined } })).toEqual(
      only(/^warning no_alert_channel/),
    );
    hook.status = 410;
    await system.db.stripeReads.create({ data: { day: new Date(), purpose: "scheduled:drift", count: 5000 } });
    await tick(system.instance);
    expect(await faults()).toEqual(only(/^failed alerts_not_sent: .*410/));
    await system.db.alertNotice.updateMany({ data: { dueAt: null } });
    expect(await faults(), "once it has used up its tries").toEqual(only(/^failed alerts_not_sent: .*410/));
    const { alertId, channel } = await system.db.alertNotice.findFirstOrThrow();
    await system.db.alertNotice.create({
      data: { alertId, channel, status: "resolved", dueAt: null, sentAt: new Date() },
    });
    expect(await faults(), "once a later one is sent").toEqual([]);
    await system.db.installation.updateMany({ data: { tickedAt: new Date(Date.now() - 600_000) } });
    expect(await faults()).toContainEqual(expect.stringMatching(/^failed tick_stopped/));
  });

  it("tells an Inngest that is down from one that has not registered the app, and from one that ticks", async () => {
    const { system, faults } = await startClinic();
    let answer = async () => Response.json({ status: 200, ids: ["id"] });
    const env = { INNGEST_DEV: (await serve(() => answer())).url };
    expect(await faults({ env })).toEqual(only(/^failed inngest_not_registered/));
    answer = () => tick(system.instance).then(() => Response.json({ status: 200, ids: ["id"] }));
    expect(await faults({ env, wait: 30 })).toEqual([]);
    answer = async () => Response.json({ status: 401, error: "Event key not found" }, { status: 401 });
    expect(await faults({ env })).toEqual(only(/^failed inngest_unreachable/));
  });

  it.skipIf(!hasInngestServer)("sees the same on a real Inngest server", async () => {
    const { system, faults } = await startClinic();
    const empty = await startInngestServer();
    onTestFinished(empty.destroy);
    expect(await faults({ env: empty.env, wait: 3 })).toEqual(only(/^failed inngest_not_registered/));
    const { instance } = await system.startProcess({ runner: "Inngest server" });
    const {
      baseUrl: INNGEST_BASE_URL,
      eventKey: INNGEST_EVENT_KEY,
      signingKey: INNGEST_SIGNING_KEY,
    } = instance.settings.inngest;
    await expect
      .poll(() => faults({ env: { INNGEST_BASE_URL, INNGEST_EVENT_KEY, INNGEST_SIGNING_KEY }, wait: 5 }))
      .toEqual([]);
  });

  it("as a command, prints each mend and fails only on a failure", async () => {
    const { system, endpoint } = await startClinic();
    expect(await runCli(["doctor"], { env: system.env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("0 failures"),
    });
    endpoint.status = "disabled";
    const { code, stdout } = await runCli(["doctor"], { env: system.env });
    expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL +endpoint +we_\w+ is disabled.\n +Fix: Enable it/)]);
    const unset = await runCli(["doctor", "--json"]);
    expect(JSON.parse(unset.stdout)).toMatchObject({
      ok: false,
      results: [{ message: expect.stringContaining("STRIPE_SECRET_KEY") }],
    });
  });
});
