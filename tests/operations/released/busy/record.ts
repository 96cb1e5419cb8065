/**
 * Has release 0.1.0 write a database with every kind of unfinished work, and records what Stripe held at that moment.
 * The argument is a checkout of commit 2e8789a, installed and built.
 */
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serveFetch } from "../../../support/http.ts";
import { startCluster } from "../../../support/postgres.ts";
import { dumpSchema } from "../dump.ts";
import { ADMIN, busyConfig, LEAVER_EMAIL } from "./project.ts";

const checkout = resolve(process.argv[2] ?? "");
const modules = `index auth/tokens auth/users config/project config/settings drift/start erasure/erase installation/enrol
  installation/pause installation/restored ledger/receive reconcile/start runner/drain runner/tick runtime simulator/index`;
const old = Object.assign(
  {},
  ...(await Promise.all(modules.split(/\s+/).map((name) => import(`${checkout}/lib/${name}.ts`)))),
);

const admin = { name: ADMIN.email, role: "admin" };
const [cluster, sim, shop] = await Promise.all([
  startCluster(),
  old.startSimulator({ seed: "busy" }),
  serveFetch(() => new Response()),
]);
try {
  const endpoint = sim.endpoint({
    async send(body, { "stripe-signature": signature }) {
      const request = { signature, contentLength: null, text: async () => body, chunks: () => [Buffer.from(body)] };
      return (await old.receive(runtime, request)).status;
    },
  });
  const settings = old.readSettings({
    DATABASE_URL: cluster.url,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    STRIPE_API_BASE: sim.url,
    HOOKLEDGER_STRIPE_RATE_LIMIT: "1000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "1000",
    HOOKLEDGER_IN_FLIGHT_SECONDS: "0",
    HOOKLEDGER_RETRY_SECONDS: "600",
    HOOKLEDGER_LOG_LEVEL: "silent",
  });
  function act(what, id) {
    if (what === "dunning") throw new old.PermanentError("There is no such template");
    if (what === "apology") throw new Error("The mail server is down");
    return { [what]: id };
  }
  const project = old.resolveProject(busyConfig(old, act, shop), settings);
  const runtime = await old.openRuntime({ settings, project, migrateFrom: checkout });
  await old.enrol(runtime, "deployment");
  async function settle() {
    await endpoint.deliver({ duplicate: 0.2 });
    do await old.drain(runtime);
    while ((await runtime.db.run.count({ where: { state: "running" } })) + (await runtime.db.sync.count()) > 0);
  }
  async function sellWhilePaused(then = async () => {}) {
    await old.pause(runtime, admin, "licence");
    const { session } = business.checkout();
    await settle();
    await then();
    await old.resume(runtime, admin, "licence");
    return session.id;
  }
  // Stripe's times are whole seconds, and these events must come after the handlers' start.
  await sleep(1100);

  const { business } = sim;
  const { subscription } = business.subscribe({ customer: business.createCustomer({ email: "member@example.com" }) });
  const leaver = business.createCustomer({ email: LEAVER_EMAIL, name: "Lee Leaver" });
  business.checkout({ customer: leaver });
  const shipped = business.checkout({ invoiceCreation: true });
  const returned = business.checkout();
  await settle();
  business.renew(subscription, { decline: "insufficient_funds" });
  await settle();
  await old.eraseCustomer(runtime.db, admin, leaver.id);
  await runtime.db.erasure.updateMany({ data: { sweepAt: new Date() } });
  await old.startReconcile(runtime, admin, { reason: "Before the upgrade" });
  await old.startDrift(runtime, admin, { reason: "Before the upgrade" });
  await settle();
  await old.tick(runtime);
  await settle();
  await old.addUser(runtime, admin, { ...ADMIN, role: "admin" });
  const { token } = await old.createToken(runtime, admin, { name: "operations", role: "engineer" });

  const held = await sellWhilePaused(() => old.markRestored(runtime, admin));
  await sleep(1100);
  business.refund(returned.charge);
  await settle();
  const waiting = await sellWhilePaused();
  const unread = business.checkout().session.id;
  await endpoint.deliver();
  await runtime.close();

  const ids = { leaver: leaver.id, shipped: shipped.session.id, retrying: returned.charge.id, held, waiting, unread };
  const { accountId, secretKey, events } = sim;
  const objects = [...sim.world.objects.values()].filter(({ deleted }) => !deleted).map(({ value }) => value);
  const stripe = { accountId, secretKey, objects, events };
  await writeFile(new URL("0.1.0.sql", import.meta.url), dumpSchema(cluster.url));
  await writeFile(new URL("stripe.json", import.meta.url), JSON.stringify({ at: Date.now(), token, ids, stripe }));
} finally {
  await Promise.all([sim.close(), shop.close(), cluster.remove()]);
}
