import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { onEvent } from "../../lib/index.ts";
import { MAX_BODY_BYTES } from "../../lib/pipeline/ledger/receive.ts";
import { secretFingerprint } from "../../lib/pipeline/ledger/verify.ts";
import { hasPostgres } from "../support/database.ts";
import { eventBody, signature, signed } from "../support/deliveries.ts";
import { everythingStored } from "../support/dump.ts";
import { post, startSystem } from "../support/system.ts";

const fixtures = process.env.STRIPE_FIXTURES_DIR;
const now = () => Math.floor(Date.now() / 1000);

describe.skipIf(!hasPostgres)("with several processes", () => {
  test("one event posted to two processes at once is two deliveries and one event", async () => {
    const system = await startSystem();
    const other = await system.startProcess();
    system.business.createCustomer();
    const { body, headers } = system.endpoint.sign(system.endpoint.take()[0]);
    const answers = await Promise.all(
      [system.instance, other.instance].map((instance) => post(instance, body, headers)),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect(await system.db.event.count()).toBe(1);
    expect(await system.db.sync.count()).toBe(1);
    expect((await system.db.delivery.findMany()).map(({ duplicate }) => duplicate).sort()).toEqual([false, true]);
  });

  test("two processes commit the same events in opposite order without a deadlock", async () => {
    const system = await startSystem();
    const other = await system.startProcess();
    for (let round = 0; round < 10; round++) {
      const bodies = Array.from({ length: 200 }, () => eventBody("balance.available", { object: "balance" }));
      const send = (instance) => (body) => post(instance, body, signed(body, system.endpoint.secret));
      const answers = await Promise.all([
        ...bodies.map(send(system.instance)),
        ...bodies.toReversed().map(send(other.instance)),
      ]);
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
    }
    expect(await system.db.event.count()).toBe(2000);
    expect(await system.db.delivery.count({ where: { duplicate: true } })).toBe(2000);
  });

  test("the answer waits for the commit, and is a 500 if the commit does not come", async () => {
    const system = await startSystem();
    const blocker = new pg.Client(system.env.DATABASE_URL);
    await blocker.connect();
    await blocker.query("BEGIN; LOCK hookledger.deliveries");
    const body = eventBody("balance.available", { object: "balance" });
    expect((await post(system.instance, body, signed(body, system.endpoint.secret))).status).toBe(500);
    await blocker.end();
    expect((await post(system.instance, body, signed(body, system.endpoint.secret))).status).toBe(200);
    expect(await system.db.event.count()).toBe(1);
  });

  test("deliveries past the memory bound get a 503, and the rest are stored", async () => {
    const system = await startSystem();
    const bodies = Array.from({ length: 12 }, () => eventBody("x.y", { object: "x", text: "a".repeat(4_000_000) }));
    const answers = await Promise.all(
      bodies.map((body) => post(system.instance, body, signed(body, system.endpoint.secret))),
    );
    expect(answers.map(({ status }) => status)).toEqual([...Array(8).fill(200), ...Array(4).fill(503)]);
    expect(await system.db.event.count()).toBe(8);
  });
});

test("a failed insert is a 500, and is counted", async () => {
  const system = await startSystem();
  await system.db.$executeRaw`ALTER TABLE hookledger.deliveries ADD CONSTRAINT broken CHECK (false)`;
  const body = eventBody("balance.available", { object: "balance" });
  const answer = await post(system.instance, body, signed(body, system.endpoint.secret));
  await answer.afterwards();
  expect(answer.status).toBe(500);
  expect(await system.db.event.count()).toBe(0);
  expect(await system.db.endpointCount.findMany()).toMatchObject([{ status: 500, outcome: "not_stored", count: 1 }]);
});

test("a request that does not verify is a 400, and only a counter by reason is kept", async () => {
  const system = await startSystem();
  const { secret } = system.endpoint;
  const body = eventBody("customer.created", { id: "cus_planted", object: "customer" });
  const good = signature(body, secret);
  const old = signature(body, secret, now() - 360);
  const cases = [
    ["wrong_signature", body.replace("planted", "planted2"), good],
    ["wrong_signature", body, signature(body, "whsec_other")],
    ["wrong_signature", body, `t=${now()},v1=${"é".repeat(64)}`],
    ["wrong_signature", body, `${signature(body, "whsec_other")},secret=whsec_...abcd`],
    ["no_signature", body, undefined],
    ["malformed_signature", body, good.replace("v1=", "v0=")],
    ["malformed_signature", body, `t=${now()},v1=`],
    ["malformed_signature", body, `t=${now()},${old}`],
    ["too_old", body, old],
    ["in_future", body, signature(body, secret, now() + 360)],
    ...["null", "[]", "cus_planted", '{"id":"evt_planted"}', eventBody("x.y", {}, { created: "planted" })]
      .concat(eventBody("x.y", JSON.parse(`${'{"a":'.repeat(100)}1${"}".repeat(100)}`)))
      .map((text) => ["not_an_event", text, signature(text, secret)]),
  ];
  const said = [];
  for (const [outcome, text, header] of cases) {
    const answer = await post(system.instance, text, { "stripe-signature": header });
    expect([answer.status, JSON.parse(answer.body).outcome]).toEqual([400, outcome]);
    said.push(answer);
  }
  await said.at(-1).afterwards();
  const counts = await system.db.endpointCount.groupBy({ by: ["outcome"], _sum: { count: true } });
  expect(Object.fromEntries(counts.map(({ outcome, _sum }) => [outcome, _sum.count]))).toEqual({
    wrong_signature: 4,
    no_signature: 1,
    malformed_signature: 3,
    too_old: 1,
    in_future: 1,
    not_an_event: 6,
  });
  const traces = JSON.stringify([said, system.logs]) + (await everythingStored(system.db));
  expect(traces).not.toContain("planted");
  expect(traces).not.toContain(secret.slice(-4));
});

test("during a rotation either secret is accepted, even one pasted with a newline, and the log shows which", async () => {
  const system = await startSystem({ env: { STRIPE_WEBHOOK_SECRET: "whsec_new\n, whsec_old\n" } });
  for (const secrets of [["whsec_old"], ["whsec_gone", "whsec_new"]]) {
    system.business.createCustomer();
    const { body, headers } = system.endpoint.sign(system.endpoint.take()[0], { secrets });
    expect((await post(system.instance, body, headers)).status).toBe(200);
  }
  const deliveries = await system.db.delivery.findMany({ orderBy: { id: "asc" } });
  expect(deliveries.map(({ secret }) => secret)).toEqual(["whsec_old", "whsec_new"].map(secretFingerprint));
});

test("a body over 5 MB is a 413, stated or not, and is not read to its end", async () => {
  const { instance } = await startSystem();
  const unread = () => expect.unreachable();
  const stated = { signature: "x", contentLength: String(MAX_BODY_BYTES + 1), text: unread, chunks: unread };
  expect((await instance.receive(stated)).status).toBe(413);
  let megabytes = 0;
  function* endless() {
    for (; ; megabytes++) yield new Uint8Array(1024 * 1024);
  }
  expect((await instance.receive({ ...stated, contentLength: null, chunks: endless })).status).toBe(413);
  expect(megabytes).toBe(5);
});

/** Makes Stripe show the key events that a test wrote itself, which would otherwise count as another account's. */
function ownEveryEvent({ sim }) {
  sim.intercept(({ path }) => (path.includes("/events/evt_") ? { status: 200, body: {} } : undefined));
}

test("events of unknown types, and with no object id, are stored and findable by customer", async () => {
  const system = await startSystem();
  ownEveryEvent(system);
  const customer = system.sim.quietly(() => system.business.createCustomer());
  system.business.setEntitlements(
    customer,
    Array.from({ length: 12 }, (_, index) => `feature-${index}`),
  );
  for (const body of [
    eventBody("spaceship.launched", { id: "ship_1", object: "spaceship" }),
    eventBody("invoice.upcoming", { object: "invoice", customer: customer.id }),
    eventBody("invoice.upcoming", { id: "upcoming_in_1", object: "invoice", customer: customer.id }),
    eventBody("balance.available", { object: "balance" }),
  ]) {
    expect((await post(system.instance, body, signed(body, system.endpoint.secret))).status).toBe(200);
  }
  await system.deliver();
  expect(await system.eventStates()).toEqual({ processed: 5 });
  expect(await system.db.event.count({ where: { customerId: customer.id, objectId: null } })).toBe(3);
  expect(await system.db.entitlement.count({ where: { customerId: customer.id } })).toBe(12);
});

test("thin events and pings are taken, and a thin event and its twin run a handler once", async () => {
  const seen = [];
  const handlers = [
    onEvent("customer.created", "greet", ({ current, event }) => void seen.push([event.type, current.id])),
  ];
  const system = await startSystem({ config: { handlers } });
  const thin = system.sim.endpoint({ format: "thin", send: system.send, secret: system.endpoint.secret });
  system.sim.ping(thin);
  const first = system.business.createCustomer();
  await thin.deliver();
  await system.settle();
  await system.deliver();
  const second = system.business.createCustomer();
  await Promise.all([thin.deliver(), system.endpoint.deliver()]);
  await system.settle();
  expect(seen).toEqual([first, second].map(({ id }) => ["customer.created", id]));
  expect(await system.eventStates()).toEqual({ processed: 5 });
});

test("a thin event's object is mirrored although its type has no entry", async () => {
  const system = await startSystem();
  ownEveryEvent(system);
  const meter = { id: "mtr_1", object: "billing.meter", status: "active" };
  system.sim.intercept(({ path }) => (path === "/v1/billing/meters/mtr_1" ? { status: 200, body: meter } : undefined));
  const body = JSON.stringify({
    id: "evt_test_1",
    object: "v2.core.event",
    type: "v1.billing.meter.updated",
    created: new Date().toISOString(),
    livemode: false,
    related_object: { id: meter.id, type: meter.object, url: "/v1/billing/meters/mtr_1" },
  });
  await post(system.instance, body, signed(body, system.endpoint.secret));
  await system.settle();
  expect(await system.mirrored(meter)).toMatchObject({ type: "billing.meter", data: meter });
});

test("text that Postgres refuses is replaced, and harms neither its own delivery nor those beside it", async () => {
  const system = await startSystem();
  const metadata = { nul: "a\u0000b", half: "c\ud83dd", "k\u0000": "\\u0000 🎉 ' \" \u001e" };
  const [, odd] = [{}, { metadata }, {}].map((options) => system.business.createCustomer(options));
  await system.deliver({ concurrency: 3 });
  expect(await system.eventStates()).toEqual({ processed: 3 });
  expect((await system.mirrored(odd)).data.metadata).toEqual({
    nul: "a\uFFFDb",
    half: "c\uFFFDd",
    "k\uFFFD": metadata["k\u0000"],
  });
  const { payload } = await system.db.event.findFirst({ where: { objectId: odd.id } });
  expect(JSON.parse(payload).data.object.metadata).toEqual(metadata);

  system.business.emit("customer.updated", odd);
  await system.deliver();
  expect(await system.db.change.count({ where: { kind: "updated" } })).toBe(0);
});

test("client secrets reach no table, and a payload without one is kept byte for byte", async () => {
  const system = await startSystem();
  const { paymentIntent } = system.business.checkout();
  const customer = system.business.createCustomer();
  const { body } = system.endpoint.sign(system.endpoint.queued.at(-1));
  await system.deliver();
  expect(paymentIntent.client_secret).toContain("_secret_");
  expect(await everythingStored(system.db)).not.toContain("_secret_");
  expect((await system.db.event.findFirst({ where: { objectId: customer.id } })).payload).toBe(body);
});

test("a client secret in the address of a 3-D Secure redirect reaches no table", async () => {
  const system = await startSystem();
  const address = "https://hooks.example.com/3d_secure_2/hosted?payment_intent=pi_1&payment_intent_client_secret=";
  const intent = system.business.put({
    object: "payment_intent",
    status: "requires_action",
    next_action: { type: "redirect_to_url", redirect_to_url: { url: `${address}pi_1_secret_abc&source=src_1` } },
  });
  system.business.emit("payment_intent.requires_action", intent.id);
  await system.deliver();
  expect((await system.mirrored(intent)).data.next_action.redirect_to_url.url).toBe(`${address}&source=src_1`);
  expect(await everythingStored(system.db)).not.toContain("_secret_");
});

test("events of the other mode, or of another account in an organization, are ignored and never fetched", async () => {
  const system = await startSystem();
  const own = system.sim.quietly(() => system.business.createCustomer());
  const object = { id: "cus_foreign", object: "customer" };
  const thin = (id, context) =>
    JSON.stringify({
      id: `evt_${id}_${context.length}`,
      object: "v2.core.event",
      type: "v1.customer.updated",
      created: new Date().toISOString(),
      livemode: false,
      context,
      related_object: { id, type: "customer", url: `/v1/customers/${id}` },
    });
  for (const body of [
    eventBody("customer.updated", object, { livemode: true, account: "acct_connected" }),
    eventBody("customer.updated", object, { context: "acct_sibling" }),
    eventBody("customer.updated", object, { context: "acct_sibling/acct_theirs", account: "acct_theirs" }),
    thin(object.id, "acct_sibling"),
    thin(own.id, system.sim.accountId),
  ]) {
    expect((await post(system.instance, body, signed(body, system.endpoint.secret))).status).toBe(200);
  }
  await system.settle();
  expect(await system.eventStates()).toEqual({ ignored: 4, processed: 1 });
  expect(system.sim.requests.filter(({ path }) => path.includes(object.id))).toEqual([]);
  expect(await system.mirrored(own)).toMatchObject({ account: "" });
});

test("each finished event is one log line, without its payload", async () => {
  const system = await startSystem();
  const customer = system.business.createCustomer({ email: "private@example.com" });
  await system.deliver({ duplicate: 1 });
  expect(system.logs).toEqual([
    {
      level: "info",
      time: expect.any(String),
      msg: "event",
      id: system.sim.events[0].id,
      type: "customer.created",
      objectId: customer.id,
      outcome: "processed",
      durationMs: expect.any(Number),
    },
  ]);
});

test.skipIf(!fixtures)(
  "71 public events, each posted twice in shuffled order, are 71 events and no dead letter",
  async () => {
    const system = await startSystem({ runner: "embedded" });
    ownEveryEvent(system);
    const folder = join(fixtures, "events");
    const bodies = readdirSync(folder)
      .filter((name) => name.endsWith(".json"))
      .map((name, index) =>
        JSON.stringify({ ...JSON.parse(readFileSync(join(folder, name), "utf8")), id: `evt_${index}` }),
      );
    const twice = [...bodies, ...bodies];
    const shuffled = twice.map((_, index) => twice[(index * 37) % twice.length]);
    const answers = await Promise.all(
      shuffled.map((body) => post(system.instance, body, signed(body, system.endpoint.secret))),
    );
    await system.settle();
    expect(answers.every(({ status }) => status === 200)).toBe(true);
    expect([await system.db.event.count(), await system.db.delivery.count()]).toEqual([71, 142]);
    expect(Object.keys(await system.eventStates()).sort()).toEqual(["ignored", "processed"]);
  },
);
