import fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { MAX_BODY_BYTES } from "../../lib/api/request.ts";
import { ROUTES } from "../../lib/api/routes/index.ts";
import { serveApi } from "../../lib/api/serve.ts";
import { type Role, TOKEN_ROLES } from "../../lib/auth/roles.ts";
import { revokeToken } from "../../lib/auth/tokens.ts";
import { onFulfillment } from "../../lib/pipeline/consumers/define.ts";
import { startSystem } from "../support/system.ts";
import { admin, apiClient } from "./support.ts";

/** Stated apart from the routes' own table, so that lowering a role there fails here. */
const NEEDS: Record<string, Role> = {
  "GET /customers/{id}/access": "app",
  "POST /checkout-sessions/{id}/sync": "app",
  "GET /objects/{id}": "support",
  "GET /objects/{id}/timeline": "support",
  "POST /objects/{id}/check": "support",
  "GET /events": "support",
  "GET /events/{id}": "support",
  "GET /findings": "support",
  "POST /findings/repair": "engineer",
  "POST /findings/ignore": "engineer",
  "POST /findings/reopen": "engineer",
  "GET /runs": "support",
  "POST /runs/reconcile": "engineer",
  "POST /runs/backfill": "engineer",
  "POST /runs/drift": "engineer",
  "POST /runs/replay": "engineer",
  "GET /runs/{id}": "support",
  "POST /runs/{id}/confirm": "engineer",
  "POST /runs/{id}/cancel": "engineer",
  "GET /health": "support",
  "GET /alerts": "support",
  "GET /openapi.json": "support",
};

it("every route refuses a missing, unknown or revoked token, and each role that is too low", async () => {
  expect(ROUTES.map(({ method, path }) => `${method} ${path}`).sort()).toEqual(Object.keys(NEEDS).sort());
  const system = await startSystem();
  const clients = await Promise.all(TOKEN_ROLES.map((role) => apiClient(system, role)));
  const revoked = await apiClient(system, "admin");
  await revokeToken(system.instance, admin, revoked.id);
  for (const [route, needed] of Object.entries(NEEDS)) {
    const [method = "", path = ""] = route.replace("{id}", "x_1").split(" ");
    const bare = await serveApi(system.instance, new Request(`http://127.0.0.1/api/v1${path}`, { method }));
    const unknown = await revoked.call(method, path, undefined, { authorization: "Bearer hl_unknown" });
    expect([bare.status, unknown.status, (await revoked.call(method, path)).status], route).toEqual([401, 401, 401]);
    for (const [rank, client] of clients.entries()) {
      const { status } = await client.call(method, path);
      expect(
        rank < TOKEN_ROLES.indexOf(needed) ? [403] : [200, 400, 404],
        `${route} as ${TOKEN_ROLES[rank]}`,
      ).toContain(status);
    }
  }
  expect(await system.db.run.count()).toBe(0);
});

it("gives a customer's access, objects, timeline and events, in the shapes that its OpenAPI document states", async () => {
  const system = await startSystem();
  const { business } = system;
  const customer = business.createCustomer();
  const [kept, ended] = [business.subscribe({ customer }).subscription, business.subscribe({ customer }).subscription];
  business.cancel(ended);
  business.setEntitlements(customer, ["reports"]);
  await system.deliver();
  const api = await apiClient(system, "support");
  const { body: document } = await api.get("/openapi.json");

  async function documented(template: string, id = "", query = "") {
    const { status, body } = await api.get(template.replace("{id}", id) + query);
    expect(status, JSON.stringify(body)).toBe(200);
    z.fromJSONSchema(document.paths[template].get.responses[200].content["application/json"].schema).parse(body);
    return body;
  }

  expect(await documented("/customers/{id}/access", customer.id)).toMatchObject({
    hasAccess: true,
    reason: "The subscription is active",
    subscriptionId: kept.id,
    subscriptions: [
      { subscriptionId: kept.id, hasAccess: true, caveat: null, priceIds: [kept.items.data[0]?.price.id] },
      { subscriptionId: ended.id, hasAccess: false, reason: "The subscription was canceled" },
    ],
    entitlements: [{ lookupKey: "reports" }],
  });
  expect((await api.get("/customers/cus_neverSeen/access")).status).toBe(404);
  expect(await documented("/objects/{id}", ended.id)).toMatchObject({
    status: "canceled",
    data: { id: ended.id },
    summary: { freshness: expect.stringMatching(/^Last checked/) },
  });
  expect((await documented("/objects/{id}/timeline", ended.id, "?kind=event&limit=200")).data).toContainEqual(
    expect.objectContaining({ type: "customer.subscription.deleted" }),
  );
  const ids: string[] = [];
  for (let after: string | null = ""; after !== null; ) {
    const page = await documented("/events", "", `?type=customer.*&limit=2&after=${after}`);
    ids.push(...page.data.map(({ id }: { id: string }) => id));
    after = page.next;
  }
  const expected = await system.db.event.findMany({ where: { type: { startsWith: "customer." } } });
  expect(ids.toSorted()).toEqual(expected.map(({ id }) => id).sort());
  expect(await documented("/events/{id}", ids[0])).toMatchObject({
    payload: { id: ids[0] },
    deliveries: [{ duplicate: false }],
  });

  system.sim.quietly(() => business.cancel(kept));
  expect((await api.post(`/objects/${customer.id}/check`)).body).toEqual({ outcome: "changed" });
  expect((await documented("/customers/{id}/access", customer.id)).hasAccess).toBe(false);
});

it("a success page gets its licence before any webhook, and the webhooks then issue no second one", async () => {
  let issued = 0;
  const licence = onFulfillment("licence", async ({ fulfillment, once }) => {
    await once(fulfillment.id, null, () => ({ key: `LICENCE-${++issued}` }));
  });
  const system = await startSystem({ runner: "embedded", config: { handlers: [licence] } });
  const api = await apiClient(system, "app");
  for (const [index, mode] of (["payment", "subscription"] as const).entries()) {
    const { session } = system.business.checkout({ mode, open: true });
    const sync = async () => (await api.post(`/checkout-sessions/${session.id}/sync`, { waitSeconds: 20 })).body;
    expect(await sync()).toMatchObject({ session: { status: "open" }, fulfillment: null, done: false, tasks: [] });
    system.business.completeSession(session);
    const outcome = {
      session: { status: "complete", paymentStatus: "paid" },
      fulfillment: { state: "fulfilled", amount: session.amount_total },
      done: true,
      tasks: [{ consumer: "licence", effects: [{ state: "done", result: { key: `LICENCE-${index + 1}` } }] }],
    };
    expect(await Promise.all([sync(), sync()])).toMatchObject([outcome, outcome]);
    await system.deliver();
    expect(await sync()).toMatchObject(outcome);
  }
  expect(issued).toBe(2);
  expect((await api.post("/checkout-sessions/cs_test_unknown/sync")).status).toBe(404);
});

it("a success page gets every result as once returned it, less the deployment's own secrets", async () => {
  const result = {
    pdf: "https://cdn.example.com/ebook",
    invoice: "https://invoice.stripe.com/i/acct_1/test_abc",
    token: "a_b".repeat(2000),
    licence: "sk_live_issuedByTheShop",
  };
  const licence = onFulfillment("licence", async ({ once }) => {
    await once("careless", null, () => ({ used: `${system.sim.secretKey} and ${system.endpoint.secret}` }));
    for (let seat = 0; seat < 21; seat++) await once(`seat ${seat}`, null, () => result);
  });
  const system = await startSystem({ config: { handlers: [licence] } });
  const { session } = system.business.checkout();
  await system.deliver();
  const { body } = await (await apiClient(system, "app")).post(`/checkout-sessions/${session.id}/sync`);
  expect(body.tasks[0].effects.map((effect) => effect.result)).toEqual([
    { used: "[secret] and [secret]" },
    ...Array(21).fill(result),
  ]);
});

it("no token but an app's is given what was bought, by any route", async () => {
  const licence = onFulfillment("licence", async ({ fulfillment, once }) => {
    await once(fulfillment.id, null, () => ({ key: "LICENCE-7Q" }));
  });
  const system = await startSystem({ config: { handlers: [licence] } });
  const { session } = system.business.checkout();
  await system.deliver();
  for (const role of TOKEN_ROLES) {
    const api = await apiClient(system, role);
    const { body } = await api.post(`/checkout-sessions/${session.id}/sync`);
    expect(body.tasks[0].effects[0].result).toEqual(role === "app" ? { key: "LICENCE-7Q" } : "[hidden]");
    const events = await system.db.event.findMany();
    const paths = [
      `/objects/${session.id}`,
      `/objects/${session.id}/timeline`,
      ...events.map(({ id }) => `/events/${id}`),
    ];
    expect(JSON.stringify(await Promise.all(paths.map(api.get)))).not.toContain("LICENCE-7Q");
  }
});

it("a token past its limit gets a 429 that costs no read of Stripe, and holds up no other token", async () => {
  const env = { HOOKLEDGER_API_REQUESTS_PER_MINUTE: "8", HOOKLEDGER_API_READS_PER_MINUTE: "2" };
  const system = await startSystem({ env });
  const { id } = system.business.createCustomer();
  await system.deliver();
  const [greedy, other] = [await apiClient(system), await apiClient(system, "support")];
  const statuses = async (count, call) =>
    (await Promise.all(Array.from({ length: count }, call))).map(({ status }) => status).sort();
  expect(await statuses(4, () => greedy.post(`/objects/${id}/check`))).toEqual([200, 200, 429, 429]);
  const reads = system.sim.requests.length;
  expect((await greedy.post("/runs/drift", { reason: "Look" })).body.error).toEqual({
    code: "too_many_requests",
    message: expect.stringMatching(/^A token can make 2 requests a minute that read Stripe\. Try again in \d+ second/),
  });
  expect(await statuses(4, () => greedy.get("/events"))).toEqual([200, 200, 200, 429]);
  const headers = { authorization: `Bearer ${greedy.token}` };
  const refusal = await serveApi(system.instance, new Request("http://127.0.0.1/api/v1/events", { headers }));
  expect(Number(refusal.headers.get("retry-after"))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
  expect(system.sim.requests).toHaveLength(reads);
  expect((await other.post(`/objects/${id}/check`)).status).toBe(200);
  await system.db.$executeRaw`UPDATE hookledger.api_usage SET since = since - interval '1 minute'`;
  expect((await greedy.post(`/objects/${id}/check`)).status).toBe(200);
});

it("starts a run once per idempotency key, and shows and cancels it", async () => {
  const system = await startSystem();
  const api = await apiClient(system);
  const start = () =>
    api.post("/runs/backfill", { types: ["customer"], reason: "First import" }, { "idempotency-key": "k" });
  const { status, body: run } = await start();
  expect([status, run]).toMatchObject([202, { kind: "backfill", state: "running", startedBy: "token engineer" }]);
  expect((await api.post(`/runs/${run.id}/cancel`)).body.state).toBe("cancelled");
  expect((await start()).body.id).toBe(run.id);
  expect((await api.get("/runs?scheduled=false")).body).toMatchObject({ data: [{ id: run.id }], next: null });
});

it("says what is wrong with a request", async () => {
  const system = await startSystem();
  const api = await apiClient(system);
  const refusals = await Promise.all([
    api.post("/runs/drift", { reason: "Look", dry_run: true }),
    api.post("/runs/drift?dryRun=true", { reason: "Look" }),
    api.post("/runs/drift", "{"),
    api.post("/runs/drift", { reason: "x".repeat(MAX_BODY_BYTES) }),
    api.get("/events?state=dead&state=pending"),
    api.get("/events?limit=201"),
    api.get("/objects/%E0"),
    api.call("DELETE", "/events"),
    api.get("/nothing"),
  ]);
  expect(refusals.map(({ status, body }) => `${status} ${body.error.message}`)).toEqual(
    [
      /^400 .*dry_run/,
      /^400 .*JSON body/,
      /^400 .*not JSON/,
      /^413 .*64 KB/,
      /^400 .*more than once/,
      /^400 limit/,
      /^400 id/,
      /^405 Use GET/,
      /^404 /,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await system.db.run.count()).toBe(0);
});

it("stops reading an endless body at the limit", async () => {
  const system = await startSystem();
  const { token } = await apiClient(system);
  let sent = 0;
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024).fill(32, 0, ++sent)) });
  const init = { method: "POST", body, duplex: "half", headers: { authorization: `Bearer ${token}` } };
  expect((await serveApi(system.instance, new Request("http://127.0.0.1/api/v1/runs/drift", init))).status).toBe(413);
  expect(sent * 1024).toBeLessThan(2 * MAX_BODY_BYTES);
});

it("answers any id, query or body with a result or a clear refusal", async () => {
  const system = await startSystem();
  const api = await apiClient(system);
  const awkward = [
    "\0",
    "\ud800",
    "' OR 1=1 --",
    "%",
    "__proto__",
    "2h",
    "99999999d",
    "0000-01-01",
    "+275760-09-13",
    "9".repeat(19),
  ];
  const plausible = [
    "cus_1A",
    "cs_1A",
    "acct_1A",
    "run_1",
    "1",
    "9999999999999.x",
    "invoice.*",
    "customer",
    "open",
    "dead",
    "true",
    "UTC",
  ];
  const word = fc.oneof(fc.constantFrom(...awkward, ...plausible), fc.string({ unit: "binary", maxLength: 12 }));
  const value = fc.oneof(
    { weight: 4, arbitrary: word },
    fc.array(word, { maxLength: 2 }),
    fc.boolean(),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const calls = fc.constantFrom(...ROUTES.filter(({ name }) => name !== "getOpenApi")).chain((route) => {
    const fields = Object.keys(route.input.shape);
    const given = fc.dictionary(fc.constantFrom(...fields, ...fields, "other"), value, { maxKeys: 2 });
    return fc.tuple(fc.constant(route), word, given);
  });
  const statuses = new Set<number>();
  await fc.assert(
    fc.asyncProperty(calls, async ([{ method, path, input }, id, given]) => {
      const address = path.replace("{id}", encodeURIComponent(id.toWellFormed()));
      const query = new URLSearchParams(
        Object.entries(given).map(([name, each]) => [name, typeof each === "string" ? each : JSON.stringify(each)]),
      );
      const body = { ...("reason" in input.shape && { reason: "Why not" }), ...given };
      const { status, body: answer } = await (method === "GET"
        ? api.get(`${address}?${query}`)
        : api.post(address, body));
      statuses.add(status);
      expect([200, 202, 400, 404, 405, 502], JSON.stringify([answer, system.logs.at(-1)])).toContain(status);
      if (status >= 400) expect(answer.error.message).toMatch(/\w/);
    }),
    { seed: 6, numRuns: 500 },
  );
  expect([...statuses]).toEqual(expect.arrayContaining([200, 202, 400, 404]));
});
