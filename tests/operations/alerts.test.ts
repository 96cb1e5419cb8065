import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { expect, it, onTestFinished } from "vitest";
import { evaluateAlerts } from "../../lib/operations/alerts/evaluate.ts";
import { listAlerts } from "../../lib/operations/alerts/list.ts";
import { sendNotices } from "../../lib/operations/alerts/notify.ts";
import { onEvent } from "../../lib/pipeline/consumers/define.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { listFailureGroups } from "../../lib/pipeline/failures/groups.ts";
import { retryFailures } from "../../lib/pipeline/failures/resolve.ts";
import { envelopeOf } from "../../lib/pipeline/ledger/envelope.ts";
import { recordEvents } from "../../lib/pipeline/ledger/record.ts";
import { requestSyncs } from "../../lib/pipeline/ledger/sync-queue.ts";
import { tick } from "../../lib/runner/tick.ts";
import { ignoreFindings } from "../../lib/runs/drift/resolve-findings.ts";
import { hasPostgres } from "../support/database.ts";
import { drain, engineer, post, startSystem } from "../support/system.ts";
import { startAlertWebhook } from "./support.ts";

const PUBLIC = "https://hookledger.example.com";

async function startWatched(options: Parameters<typeof startSystem>[0] = {}) {
  const hook = await startAlertWebhook();
  const clock = { aheadMinutes: 0 };
  const system = await startSystem({
    ...options,
    now: () => new Date(Date.now() + clock.aheadMinutes * 60_000),
    env: { HOOKLEDGER_URL: PUBLIC, HOOKLEDGER_ALERT_WEBHOOK_URL: hook.url, ...options.env },
  });
  let seen = 0;

  /** Looks twice, and gives what the webhook has been told since the last call. */
  async function news() {
    const reads = system.sim.requests.length;
    for (const _ of [1, 2]) await evaluateAlerts(system.instance).then(() => sendNotices(system.instance));
    expect(system.sim.requests.length).toBe(reads);
    expect(system.logs.filter(({ msg }) => msg === "alert not evaluated")).toEqual([]);
    const fresh = hook.messages
      .slice(seen)
      .map(({ alert }) => `${alert.status} ${alert.kind} ${alert.url.replace(PUBLIC, "")}`);
    seen = hook.messages.length;
    return fresh;
  }

  async function counted(status: number, count: number) {
    const sum = () => system.db.endpointCount.aggregate({ where: { status }, _sum: { count: true } });
    await expect.poll(async () => (await sum())._sum.count).toBe(count);
  }

  /** Takes events in as reconciliation does. */
  async function recover(count: number) {
    for (let made = 0; made < count; made++) system.business.createCustomer();
    const arrivals = system.endpoint
      .take()
      .map((event) => ({ envelope: envelopeOf(structuredClone(event)), secret: null }));
    await recordEvents(system.db, arrivals as Parameters<typeof recordEvents>[1]);
    await system.settle();
  }

  const ageWork = () => system.db.$executeRaw`
    WITH reads AS (UPDATE hookledger.syncs SET requested_at = requested_at - interval '20 minutes')
    UPDATE hookledger.tasks SET due_at = due_at - interval '20 minutes'`;
  const detail = () => hook.messages.at(-1).alert.detail;
  return { system, hook, clock, news, counted, recover, ageWork, detail };
}

it("dead letters make one alert per handler, with none of its error's text, until they are retried", async () => {
  let isBroken = true;
  const welcome = onEvent("customer.created", "welcome", ({ current }) => {
    if (isBroken) throw new Error(`No mailbox for ${current.email}`);
  });
  const { system, hook, news } = await startWatched({
    config: { handlers: [welcome] },
    env: { HOOKLEDGER_MAX_ATTEMPTS: "1" },
  });
  expect(await news()).toEqual([]);
  system.business.createCustomer({ email: "buyer@example.com" });
  await system.deliver();
  expect(await news()).toEqual(["firing dead_letters /failures"]);
  system.business.createCustomer({ email: "buyer@example.com" });
  await system.deliver();
  expect(await news()).toEqual([]);
  expect((await listAlerts(system.instance.db, engineer)).firing).toMatchObject([
    { subject: "welcome", detail: expect.stringContaining("2 dead letters") },
  ]);

  isBroken = false;
  for (const { id } of await listFailureGroups(system.instance.db, engineer))
    await retryFailures(system.instance, engineer, id);
  await system.settle();
  expect(await news()).toEqual(["resolved dead_letters /failures"]);
  expect(hook.messages[1].text).toBe(
    `[Hookledger test] Resolved: "welcome" has dead tasks\nIt lasted 1 min.\n${PUBLIC}/failures`,
  );
  expect(JSON.stringify(hook.messages)).not.toContain("buyer@");
});

it("a backlog alerts once it has aged, says why, and resolves when it drains", async () => {
  const { system, news, ageWork, detail } = await startWatched({
    config: { handlers: [onEvent("customer.created", "crm", () => {})] },
  });
  await pause(system.instance, engineer, "crm");
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  await system.db.$executeRaw`UPDATE hookledger.events SET received_at = now() - interval '40 days'`;
  expect(await news(), "an old event that has only just been replayed").toEqual([]);
  await ageWork();
  expect(await news()).toEqual(["firing backlog /settings"]);
  expect(detail()).toMatch(/20 minutes.*"crm" is paused/);
  await resume(system.instance, engineer, "crm");
  await system.settle();
  expect(await news()).toEqual(["resolved backlog /settings"]);
});

it("a jump in signature failures alerts with its mend, and scanners beside good deliveries do not", async () => {
  const { system, clock, news, counted, detail } = await startWatched();
  system.business.createCustomer();
  const [event] = system.endpoint.queued;
  await system.deliver();
  const { body, headers } = system.endpoint.sign(event as never, { secrets: ["whsec_other"] });
  for (let sent = 0; sent < 20; sent++) await post(system.instance, "{}");
  for (let sent = 0; sent < 9; sent++) await post(system.instance, body, headers);
  await counted(400, 29);
  expect(await news()).toEqual([]);
  await post(system.instance, body, headers);
  await counted(400, 30);
  expect(await news()).toEqual(["firing signature_failures /deliveries"]);
  expect(detail()).toMatch(/^10 in 15 minutes.*STRIPE_WEBHOOK_SECRET/);
  clock.aheadMinutes = 17;
  expect(await news()).toEqual(["resolved signature_failures /deliveries"]);
});

it("a jump in 500s alerts at the threshold that is set", async () => {
  const { system, clock, news, counted } = await startWatched({ env: { HOOKLEDGER_ALERT_SERVER_ERRORS: "2" } });
  await system.db.$executeRaw`ALTER TABLE hookledger.events ADD CONSTRAINT broken CHECK (false)`;
  system.business.createCustomer();
  await system.endpoint.deliver();
  await counted(500, 1);
  expect(await news()).toEqual([]);
  await system.endpoint.deliver();
  await counted(500, 2);
  expect(await news()).toEqual(["firing server_errors /deliveries"]);
  clock.aheadMinutes = 17;
  expect(await news()).toEqual(["resolved server_errors /deliveries"]);
});

it("a silent endpoint is one alert, and the repairs behind it another once deliveries are back", async () => {
  const { system, clock, news, recover } = await startWatched();
  await recover(1);
  expect(await news(), "one missed event is noise").toEqual([]);
  await recover(49);
  expect(await news()).toEqual(["firing endpoint_silent /deliveries"]);
  system.business.createCustomer();
  await system.deliver();
  expect(await news()).toEqual(["resolved endpoint_silent /deliveries", "firing repairs /events?source=reconcile"]);
  clock.aheadMinutes = 62;
  expect(await news()).toEqual(["resolved repairs /events?source=reconcile"]);
});

it("objects that a scan is the first to see are no missed webhooks, and changes that it repairs are", async () => {
  const { system, news } = await startWatched();
  const { sim, business, db } = system;
  async function scan() {
    await requestSyncs(
      db,
      customers.map(({ id }) => ({ key: `${id}|customer|`, cause: "drift", background: true })),
    );
    await system.settle();
  }
  const customers = sim.quietly(() => Array.from({ length: 25 }, () => business.createCustomer()));
  await scan();
  expect(await news()).toEqual([]);
  sim.quietly(() => customers.map((customer) => business.updateCustomer(customer, { name: "Changed" })));
  await scan();
  expect(await news()).toEqual(["firing repairs /drift"]);
});

it("a refused key is one alert, though the backlog ages behind it", async () => {
  const { system, news, ageWork } = await startWatched();
  system.sim.revokeKey();
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  await ageWork();
  expect(await news()).toEqual(["firing key_refused /"]);
  system.sim.restoreKey();
  await system.skipWaits();
  await system.settle();
  expect(await news()).toEqual(["resolved key_refused /"]);
});

it("Stripe being down is one alert once it has lasted, and none for a blip", async () => {
  const { system, news, ageWork } = await startWatched();
  system.sim.goDown();
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  expect(await news()).toEqual([]);
  await ageWork();
  expect(await news()).toEqual(["firing stripe_unavailable /"]);
  system.sim.comeUp();
  await system.skipWaits();
  await system.settle();
  expect(await news()).toEqual(["resolved stripe_unavailable /"]);
});

it("open findings alert until they are settled", async () => {
  const { system, news } = await startWatched();
  const subject = { objectId: "sub_1", objectType: "subscription", objectKey: "sub_1|subscription|" };
  await system.db.finding.create({ data: { ...subject, check: "accounts", kind: "no_row", differences: [] } });
  expect(await news()).toEqual(["firing open_findings /drift"]);
  await ignoreFindings(system.instance.db, engineer, {}, "A test account");
  expect(await news()).toEqual(["resolved open_findings /drift"]);
});

it("a failed run alerts until the same check gets through", async () => {
  const { system, news } = await startWatched();
  const common = {
    kind: "reconcile",
    startedBy: "schedule",
    reason: "",
    request: {},
    startedAt: new Date(),
    finishedAt: new Date(),
  };
  const ended = (id: string, schedule: string, state: string) =>
    system.db.run.create({ data: { ...common, id, schedule, state } });
  await ended("run_1", "look-back", "failed");
  expect(await news()).toEqual(["firing run_failed /runs/run_1"]);
  await ended("run_2", "look-back", "failed");
  await ended("run_3", "events", "completed");
  expect(await news()).toEqual([]);
  await ended("run_4", "look-back", "completed");
  expect(await news()).toEqual(["resolved run_failed /runs/run_2"]);
});

it("a read budget that runs low alerts until the reads are a month old", async () => {
  const { system, clock, news, detail } = await startWatched();
  await system.db.stripeReads.create({ data: { day: new Date(), purpose: "scheduled:events", count: 3000 } });
  expect(await news()).toEqual([]);
  await system.db.stripeReads.create({ data: { day: new Date(), purpose: "scheduled:drift", count: 1500 } });
  expect(await news()).toEqual(["firing read_budget /"]);
  expect(detail()).toContain("4,500 of their 5,000");
  clock.aheadMinutes = 32 * 24 * 60;
  expect(await news()).toEqual(["resolved read_budget /"]);
});

it("a notice is retried until the webhook takes it, the start before the end, and e-mail does not wait", async () => {
  const mails: string[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      done(password === "p@ss word" ? null : new Error("Wrong"), { user: username }),
    onData: (stream, { envelope }, done) =>
      void text(stream).then((mail) => {
        mails.push(`${envelope.rcptTo.map(({ address }) => address)}\n${mail}`);
        done();
      }),
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise<void>((resolve) => smtp.close(resolve)));
  const env = {
    HOOKLEDGER_ALERT_SMTP_URL: `smtp://ops:p%40ss%20word@127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
    HOOKLEDGER_ALERT_EMAIL_TO: "ops@example.com, billing@example.com",
  };
  const { system, hook, news } = await startWatched({ env });
  hook.status = 500;
  await system.db.stripeReads.create({ data: { day: new Date(), purpose: "live", count: 9500 } });
  await news();
  await system.db.stripeReads.deleteMany();
  await news();
  expect(mails).toEqual([
    expect.stringMatching(
      /^ops@example.com,billing@example.com\n.*Subject: \[Hookledger test\] The Stripe read budget.*https:\/\/hookledger.example.com\//s,
    ),
    expect.stringContaining("Subject: [Hookledger test] Resolved: The Stripe read budget"),
  ]);
  expect(hook.refused).toBeGreaterThan(0);

  hook.status = 200;
  await expect
    .poll(() => sendNotices(system.instance).then(() => hook.messages.map(({ alert }) => alert.status)))
    .toEqual(["firing", "resolved"]);
  expect(mails).toHaveLength(2);
  expect(JSON.stringify(system.logs)).not.toMatch(/private-path|p%40ss/);
});

it.skipIf(!hasPostgres)("processes that tick together send one notice between them", async () => {
  const { system, hook } = await startWatched();
  const others = await Promise.all([system.startProcess(), system.startProcess()]);
  await system.db.stripeReads.create({ data: { day: new Date(), purpose: "live", count: 9500 } });
  await Promise.all([system, ...others].map(({ instance }) => tick(instance)));
  expect(hook.messages).toHaveLength(1);
  expect(system.logs.filter(({ level }) => level === "error")).toEqual([]);
});

it("without HOOKLEDGER_URL, a notice links to the address that the console listens on", async () => {
  const hook = await startAlertWebhook();
  const env = { HOOKLEDGER_ALERT_WEBHOOK_URL: hook.url, HOOKLEDGER_HOST: "::1", PORT: "4100" };
  const { instance, db } = await startSystem({ env });
  const words = { kind: "dead_letters", subject: "", severity: "critical", title: "Dead", detail: "" };
  await db.alert.create({ data: { ...words, path: "/failures", firedAt: new Date() } });
  await sendNotices(instance);
  expect(hook.messages.map(({ alert }) => alert.url)).toEqual(["http://[::1]:4100/failures"]);
});
