/** Records this version's schema, with rows in its tables, for upgrade.test.ts. */
import { writeFile } from "node:fs/promises";
import { invite } from "../../../lib/auth/invitations.ts";
import { createToken } from "../../../lib/auth/tokens.ts";
import { addUser } from "../../../lib/auth/users.ts";
import { readSettings } from "../../../lib/core/settings/settings.ts";
import { openInstance } from "../../../lib/instance/instance.ts";
import { resolveProject } from "../../../lib/instance/project.ts";
import { registerProcess } from "../../../lib/pipeline/deployment/register.ts";
import { readStatus } from "../../../lib/pipeline/deployment/status.ts";
import { eraseCustomer } from "../../../lib/pipeline/erasure/erase.ts";
import { startEmbeddedRunner } from "../../../lib/runner/embedded.ts";
import { tick } from "../../../lib/runner/tick.ts";
import { startDrift } from "../../../lib/runs/drift/start.ts";
import { startSimulator } from "../../../lib/testing/simulator/index.ts";
import manifest from "../../../package.json" with { type: "json" };
import { serveFetch } from "../../support/http.ts";
import { startCluster } from "../../support/postgres.ts";
import { dumpSchema } from "./dump.ts";
import { releasedConfig, SIGNING_SECRET } from "./project.ts";

const admin = { name: "admin@example.com", role: "admin" } as const;
const [cluster, sim, sink] = await Promise.all([startCluster(), startSimulator(), serveFetch(() => new Response())]);
try {
  const settings = readSettings({
    DATABASE_URL: cluster.url,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: SIGNING_SECRET,
    STRIPE_API_BASE: sim.url,
    HOOKLEDGER_ALERT_WEBHOOK_URL: sink.url,
    HOOKLEDGER_STRIPE_RATE_LIMIT: "1000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "1000",
    HOOKLEDGER_IN_FLIGHT_SECONDS: "0",
    HOOKLEDGER_MAX_ATTEMPTS: "1",
    HOOKLEDGER_LOG_LEVEL: "silent",
  });
  const dunning = () => Promise.reject(new Error("The mail server is down"));
  const project = resolveProject(releasedConfig({ dunning, issue: (id) => ({ licence: id }) }), settings);
  const instance = await openInstance({ settings, project, role: "worker", schema: "migrate" });
  const { db } = instance;
  await registerProcess(instance);
  const endpoint = sim.endpoint({
    secret: SIGNING_SECRET,
    connect: "both",
    async send(body, { "stripe-signature": signature }) {
      const answer = await instance.receive({
        signature,
        contentLength: null,
        text: async () => body,
        chunks: () => [Buffer.from(body)],
      });
      void answer.afterwards();
      return answer.status;
    },
  });
  const runner = startEmbeddedRunner(instance, { ticks: false });
  async function settle() {
    await endpoint.deliver({ duplicate: 0.2 });
    while (!(await readStatus(instance)).drained || (await db.run.count({ where: { state: "running" } })) > 0) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }

  const { business } = sim;
  const customer = business.createCustomer({ name: "Café Ōtaki 株式会社", metadata: { note: 'it\'s "quoted"\\' } });
  const { subscription } = business.subscribe({ customer });
  business.setEntitlements(customer, ["reports"]);
  const { charge } = business.checkout();
  const leaver = sim.connectAccount().business.createCustomer();
  await settle();
  business.renew(subscription, { decline: "insufficient_funds" });
  business.refund(charge as never);
  await settle();
  await eraseCustomer(db, admin, leaver.id);
  await startDrift(instance, admin, { types: ["subscription"], reason: "Before the release" });
  await settle();
  await runner.stop();
  await addUser(instance.db, admin, {
    email: admin.name,
    role: "admin",
    password: "a password for the recorded admin",
  });
  await invite(instance, admin, "support@example.com", "support");
  await createToken(instance, admin, { name: "shop", role: "support" });
  business.updateCustomer(customer, { name: "Café Ōtaki" });
  await endpoint.deliver();
  await tick(instance);
  await instance.close();

  // Stacks hold the path of the checkout.
  const dump = dumpSchema(cluster.url).replaceAll(`${process.cwd()}/`, "");
  await writeFile(new URL(`${manifest.version}.sql`, import.meta.url), dump);
} finally {
  await Promise.all([sim.close(), sink.close(), cluster.remove()]);
}
