import { expect, it } from "vitest";
import { serveMetrics } from "../../lib/api/metrics.ts";
import { onEvent } from "../../lib/pipeline/consumers/define.ts";
import { secretFingerprint } from "../../lib/pipeline/ledger/verify.ts";
import { tick } from "../../lib/runner/tick.ts";
import { hasPostgres } from "../support/database.ts";
import { freePort } from "../support/ports.ts";
import { type RunningApp, startApp } from "../support/processes.ts";
import { drain, post, startSystem } from "../support/system.ts";
import { apiClient, startAlertWebhook, tablesHolding } from "./support.ts";

it("a key, a signing secret and a client secret reach no log, table, alert, metric or API answer", async () => {
  const hook = await startAlertWebhook();
  const planted = { key: "", signing: "", client: "pi_3Planted_secret_NeverToBeStored" };
  const careless = onEvent("payment_intent.succeeded", "careless", async ({ event, once }) => {
    await once(event.id, { client_secret: planted.client }, () => ({ client_secret: planted.client }));
    throw new Error(`Refused with ${planted.key}, ${planted.signing} and ${planted.client}`);
  });
  const env = { HOOKLEDGER_ALERT_WEBHOOK_URL: hook.url, HOOKLEDGER_MAX_ATTEMPTS: "1" };
  const system = await startSystem({ config: { handlers: [careless] }, env });
  Object.assign(planted, { key: system.sim.secretKey, signing: system.endpoint.secret });
  const { session, paymentIntent } = system.business.checkout();
  system.sim.quietly(() => system.business.update(paymentIntent as never, { client_secret: planted.client }));
  const event = system.business.emit("payment_intent.succeeded", { ...paymentIntent, client_secret: planted.client });
  expect(system.endpoint.sign(event).body).toContain(planted.client);
  await system.deliver();
  await post(system.instance, planted.client, { "stripe-signature": `t=1,v1=${planted.signing},secret=whsec_***abcd` });
  system.sim.revokeKey();
  system.business.createCustomer();
  await system.endpoint.deliver();
  await drain(system.instance);
  await tick(system.instance);
  await system.skipWaits();
  expect(hook.messages.map(({ alert }) => alert.kind).sort()).toEqual(["dead_letters", "key_refused"]);

  const api = await apiClient(system);
  const paths = [
    `/events/${event.id}`,
    `/objects/${paymentIntent?.id}`,
    `/objects/${paymentIntent?.id}/timeline`,
    "/alerts",
  ];
  const answers = await Promise.all([...paths.map(api.get), api.post(`/objects/${session.id}/check`)]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 502]);
  const headers = { authorization: `Bearer ${api.token}` };
  const metrics = await (
    await serveMetrics(system.instance, new Request("http://127.0.0.1/api/metrics", { headers }))
  ).text();
  expect(await tablesHolding(system.db, "Refused with")).toEqual(["attempts", "tasks"]);
  for (const secret of [...Object.values(planted), api.token].map((whole) => whole.slice(-16))) {
    expect(await tablesHolding(system.db, secret)).toEqual([]);
    expect(JSON.stringify([system.logs, hook.messages, answers, metrics])).not.toContain(secret);
  }
});

it.skipIf(!hasPostgres)("a secret rotation under load refuses no delivery and repeats no effect", async () => {
  const welcomed: string[] = [];
  const welcome = onEvent("customer.created", "welcome", ({ current, once }) =>
    once(current.id, null, () => void welcomed.push(current.id)),
  );
  const system = await startSystem({ runner: "embedded", config: { handlers: [welcome] } });
  const [old, fresh] = [system.endpoint.secret, "whsec_theRolledSecret"];
  const receiver = async (secrets: string) =>
    startApp("receiver", {
      env: { ...system.env, STRIPE_WEBHOOK_SECRET: secrets, PORT: String(await freePort()) },
      files: {
        "hookledger.config.ts": `import { onEvent } from "hookledger"; export default { handlers: [onEvent("customer.created", "welcome", () => {})] };`,
      },
    });
  const receivers = await Promise.all([old, `${fresh}\n, ${old}`, fresh].map(receiver));
  const [before, during, after] = receivers as [RunningApp, RunningApp, RunningApp];

  const traffic = { to: [before], signedWith: [old], stopping: false };
  const statuses: number[] = [];
  const inFlight = new Map<Promise<unknown>, RunningApp>();
  const senders = Array.from({ length: 8 }, async () => {
    while (!traffic.stopping) {
      system.business.createCustomer();
      const { body, headers } = system.endpoint.sign(system.endpoint.take()[0] as never, {
        secrets: traffic.signedWith,
      });
      const target = traffic.to[statuses.length % traffic.to.length] as RunningApp;
      const sending = fetch(`${target.url}/api/webhooks/stripe`, { method: "POST", body, headers }).then(
        (response) => response.text().then(() => response.status),
        () => 0,
      );
      inFlight.set(sending, target);
      statuses.push(await sending);
      inFlight.delete(sending);
      if (statuses.length > 3000) return;
    }
  });
  async function stage(changes: Partial<typeof traffic>, retired?: RunningApp) {
    Object.assign(traffic, changes);
    const enough = statuses.length + 24;
    await Promise.all([...inFlight].flatMap(([sending, target]) => (target === retired ? [sending] : [])));
    void retired?.stop();
    await expect.poll(() => statuses.length, { interval: 5 }).toBeGreaterThan(enough);
  }
  try {
    await stage({});
    await stage({ signedWith: [old, fresh] });
    await stage({ to: [before, during] });
    await stage({ to: [during] }, before);
    await stage({ signedWith: [fresh] });
    await stage({ to: [after] }, during);
  } finally {
    traffic.stopping = true;
    await Promise.all(senders);
    await Promise.all(receivers.map((one) => (one === after || !one.child.killed ? one.stop() : one.exited)));
  }
  await system.settle();

  expect(new Set(statuses)).toEqual(new Set([200]));
  expect(await system.eventStates()).toEqual({ processed: statuses.length });
  expect(welcomed.toSorted()).toEqual(
    system.sim
      .all("customer")
      .map(({ id }) => id)
      .sort(),
  );
  const used = await system.db.delivery.groupBy({ by: ["secret"] });
  expect(used.map(({ secret }) => secret).sort()).toEqual([old, fresh].map(secretFingerprint).sort());
});
