import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { randomSecret } from "../lib/auth/credentials.ts";
import { addUser } from "../lib/auth/users.ts";
import { HookledgerError, messageOf } from "../lib/core/errors.ts";
import { consoleAddress } from "../lib/core/settings/address.ts";
import { readSettings } from "../lib/core/settings/settings.ts";
import { openInstance } from "../lib/instance/instance.ts";
import { resolveProject } from "../lib/instance/project.ts";
import { isolate } from "../lib/testing/demo/environment.ts";
import { createStage, type Stage, type Story } from "../lib/testing/demo/stage.ts";
import { createStory } from "../lib/testing/demo/story/index.ts";
import { startSimulator } from "../lib/testing/simulator/index.ts";
import { checkDemo } from "./demo-check.ts";
import { commandActor } from "./environment.ts";
import { startDeployment } from "./serve/deployment.ts";
import { type Listener, listen } from "./serve/listen.ts";
import { shutDown, stopRequested } from "./serve/shutdown.ts";

interface Options {
  check?: boolean;
  port?: number;
  inngest?: string;
}

const HOST = "127.0.0.1";
const ADMIN = "admin@example.com";
const CARRY_ON_MS = 5000;

function takePort({ check, port }: Options): Promise<Listener> {
  if (port !== undefined || check) return listen(HOST, port ?? 0);
  return process.env.PORT
    ? listen(HOST, readSettings({ PORT: process.env.PORT }).server.port)
    : listen(HOST, 3000).catch(() => listen(HOST, 0));
}

async function registerWithInngest(appUrl: string, inngestUrl: string): Promise<void> {
  const answer = await fetch(`${appUrl}/api/inngest`, { method: "PUT" });
  if (answer.ok) return;
  const mend = "Is it running? A self-hosted server also needs INNGEST_SIGNING_KEY and INNGEST_EVENT_KEY.";
  throw new HookledgerError(
    "inngest_unavailable",
    `Cannot register with Inngest at ${inngestUrl}: ${messageOf(await answer.text())}\n${mend}`,
  );
}

async function keepPlaying(story: Story, stage: Stage): Promise<never> {
  const password = randomSecret().slice(0, 16);
  await addUser(stage.instance.db, commandActor(), { email: ADMIN, role: "admin", password });
  console.log(`
  Sign in at  ${consoleAddress(stage.instance.settings.server)}
  E-mail      ${ADMIN}
  Password    ${password}

${story.tour.join("\n")}

Events arrive doubled and out of order. Ctrl-C stops the demo and deletes its data.`);
  for (; ; await sleep(CARRY_ON_MS)) await story.carryOn(stage);
}

export async function demo(options: Options): Promise<void> {
  const stopping = stopRequested();
  const listener = await takePort(options);
  isolate(process.env, options.inngest);
  const dataDir = mkdtempSync(join(tmpdir(), "hookledger-demo-"));
  process.once("exit", () => rmSync(dataDir, { recursive: true, force: true }));

  console.log("Starting a simulated Stripe, an embedded database and the app…");
  const appUrl = `http://${HOST}:${listener.port}`;
  const simulator = await startSimulator({ seed: "demo" });
  const endpoint = simulator.endpoint({ url: `${appUrl}/api/webhooks/stripe` });
  const story = await createStory();
  const settings = readSettings({
    ...process.env,
    HOOKLEDGER_LOG_LEVEL: "error",
    // The simulator has no rate limit to respect.
    HOOKLEDGER_STRIPE_RATE_LIMIT: "1000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "1000",
    ...story.environment,
    PORT: String(listener.port),
    HOOKLEDGER_URL: appUrl,
    HOOKLEDGER_DATA_DIR: dataDir,
    STRIPE_API_BASE: simulator.url,
    STRIPE_SECRET_KEY: simulator.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
  });
  const project = resolveProject(story.config, settings);
  const instance = await openInstance({ settings, project, role: "worker", schema: "migrate" });
  const stop = await startDeployment(instance, listener);
  const stage = createStage(simulator, endpoint, instance);

  async function perform(): Promise<void> {
    if (options.inngest) await registerWithInngest(appUrl, options.inngest);
    await story.play(stage);
    await (options.check ? checkDemo(stage) : keepPlaying(story, stage));
  }
  const interrupted = stopping.then(() => {
    if (options.check) throw new HookledgerError("interrupted", "Stopped before the check was done.");
  });
  await Promise.race([perform(), interrupted]).finally(() => shutDown(instance, stop).finally(story.close));
}
