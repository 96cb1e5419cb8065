import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startEmbeddedDatabase } from "../../lib/core/db/embedded.ts";
import { createLog } from "../../lib/core/log.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { isLoopback } from "../../lib/core/settings/values.ts";
import type { Environment } from "../../lib/core/settings/variables.ts";
import type { Instance } from "../../lib/instance/instance.ts";
import { checkDatabaseIdentity } from "../../lib/pipeline/deployment/identity.ts";
import { SIMULATED, startDevStripe } from "../../lib/testing/dev/stripe.ts";
import { findNextProject } from "../next-project.ts";
import { type Listener, listen } from "../serve/listen.ts";
import { receiverRoutes } from "../serve/receiver-routes.ts";
import { stopRequested } from "../serve/shutdown.ts";
import { openClient } from "../with-instance.ts";
import { type Child, reloadAppOnEdits, runApp, runCommand, runWatchedWorker } from "./children.ts";
import { admitLedger, readDevEnvironment, refuse, simulatorVariables, usesSimulator } from "./environment.ts";
import { followResults } from "./results.ts";
import { announceRunning, DEV_FOLDER, findRunningDev } from "./running.ts";
import { serveTriggers } from "./triggers.ts";

interface Options {
  port?: number;
  url?: string;
  simulator?: boolean;
  reset?: boolean;
  console: boolean;
}

/** What runs the team's handlers, and where it takes deliveries. */
interface Target extends Child {
  webhookUrl: string;
  exited?: Promise<number>;
}

const HOST = "127.0.0.1";
const WEBHOOK_PATH = "/api/webhooks/stripe";
const JOURNAL = join(DEV_FOLDER, "triggers.jsonl");

function takePort(given: number | undefined, preferred: number): Promise<Listener> {
  return given === undefined ? listen(HOST, preferred).catch(() => listen(HOST, 0)) : listen(HOST, given);
}

async function findPort(given: number | undefined, preferred: number): Promise<string> {
  const listener = await takePort(given, preferred);
  await listener.drain();
  return String(listener.port);
}

function webhookUrlOf(given: string): string {
  const url = new URL(given);
  if (url.protocol !== "http:" || !isLoopback(given))
    refuse("--url: name a server on this machine, such as http://localhost:3000");
  return url.pathname === "/" ? new URL(WEBHOOK_PATH, url).href : url.href;
}

/** In a Next app that has no `hookledger.config.ts`, the handlers are in the app. */
function commandOf(given: string[], { url }: Options): string[] {
  const next = given.length === 0 && !url && !existsSync("hookledger.config.ts") && findNextProject();
  if (!next) return given;
  return next.devScript && !next.devScript.includes("hookledger")
    ? ["npm", "run", "dev"]
    : ["npx", "--no", "next", "dev"];
}

async function startApp(command: string[], variables: Environment, { port, url }: Options): Promise<Target> {
  const script = command.join(" ") === "npm run dev" ? findNextProject()?.devScript : command.join(" ");
  const PORT = /\s(?:-p|--port)[ =]?(\d+)/.exec(script ?? "")?.[1] ?? (await findPort(port, 3000));
  // The app reads its `.env` files itself, and again when they change.
  const app = runApp(command, { ...variables, PORT });
  return { ...app, webhookUrl: url ?? `http://localhost:${PORT}${WEBHOOK_PATH}` };
}

/** The webhook is served from this process, so that no delivery is lost during a reload. */
async function startConfig(instance: Instance, variables: Environment, { port }: Options): Promise<Target> {
  const listener = await takePort(port, 3000);
  const worker = await runWatchedWorker(() => ({ ...readDevEnvironment(), ...variables }));
  if (!(await worker.ready())) console.log("Tasks wait until the config loads. Fix it and save.");
  listener.serve(receiverRoutes(instance));
  return {
    webhookUrl: `http://${HOST}:${listener.port}${WEBHOOK_PATH}`,
    ready: () => worker.ready(),
    stop: () => listener.drain().then(worker.stop),
  };
}

/** A server that the team starts by itself has to be told where Stripe and the database are. */
function describeOwnServer(webhookUrl: string, variables: Environment, given: Environment): Target {
  const missing = ["STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET", "STRIPE_API_BASE"].filter(
    (name) => variables[name] !== given[name],
  );
  if (missing.length > 0)
    console.log(
      `\nPut these in .env.local, and restart your server:\n\n${missing.map((name) => `${name}=${variables[name]}`).join("\n")}`,
    );
  return { webhookUrl, ready: async () => true, stop: async () => {} };
}

function summary(rows: [string, string | false | undefined][]): string {
  return rows.flatMap(([label, text]) => (text ? `\n  ${label.padEnd(10)}${text}` : [])).join("");
}

async function run(givenCommand: string[], options: Options, atEnd: (stop: () => unknown) => void): Promise<void> {
  const stopping = stopRequested();
  const given = readDevEnvironment();
  const isSimulated = usesSimulator(given, options.simulator);
  const command = commandOf(givenCommand, options);
  const { database } = readSettings(isSimulated ? { ...given, ...simulatorVariables(`http://${HOST}`, given) } : given);
  const other = findRunningDev();
  if (other) refuse(`\`hookledger dev\` is running in this folder already, as process ${other.pid}.`);
  mkdirSync(DEV_FOLDER, { recursive: true, mode: 0o700 });
  writeFileSync(join(DEV_FOLDER, ".gitignore"), "*\n");

  // The simulator's data stays apart from a sandbox's, unless a server of the team's own has to find it.
  const isApart = isSimulated && (command.length > 0 || !options.url);
  const dataDir = isApart ? join(database.dataDir, "simulator") : database.dataDir;
  const embedded = database.url ? undefined : await startEmbeddedDatabase(dataDir);
  if (embedded) atEnd(embedded.stop);
  const url = embedded?.url ?? (database.url as string);
  await admitLedger({ url, ca: database.url && database.ca }, { isSimulated, reset: options.reset });
  if (options.reset) rmSync(JOURNAL, { force: true });

  const knownBase = given.STRIPE_SECRET_KEY === SIMULATED.secretKey && given.STRIPE_API_BASE;
  const stripe = isSimulated
    ? await startDevStripe(JOURNAL, knownBase ? Number(new URL(knownBase).port) : undefined)
    : undefined;
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, STRIPE_API_BASE } = given;
  const variables: Environment = {
    ...(stripe
      ? simulatorVariables(stripe.sim.url, given)
      : { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, STRIPE_API_BASE }),
    DATABASE_URL: url,
    ...(embedded && { HOOKLEDGER_DATABASE_CONNECTIONS: "2", DATABASE_CA_CERT: "" }),
  };

  const settings = {
    ...readSettings({ ...given, ...variables }),
    inngest: undefined,
    database: { ...database, dataDir },
  };
  const instance = await openClient(settings, createLog("warn", process.stderr));
  atEnd(instance.close);
  // The embedded database has a new address at each start. Known by its folder first, it is not taken for a copy.
  await checkDatabaseIdentity(instance);
  const results = await followResults(instance.db);
  results.listen(({ line }) => console.log(line));
  atEnd(results.stop);

  const target =
    command.length > 0
      ? await startApp(command, variables, options)
      : options.url
        ? describeOwnServer(options.url, variables, given)
        : await startConfig(instance, variables, options);
  atEnd(target.stop);
  if ((command.length > 0 || options.url) && findNextProject()) atEnd(await reloadAppOnEdits(target.webhookUrl));
  const consolePort = options.console && (await findPort(undefined, 3100));
  if (consolePort)
    atEnd(
      runCommand(["console"], {
        ...given,
        ...variables,
        HOOKLEDGER_HOST: HOST,
        HOOKLEDGER_CONSOLE_URL: "",
        PORT: consolePort,
      }).stop,
    );

  const endpoint = stripe?.sim.endpoint({ url: target.webhookUrl, secret: SIMULATED.webhookSecret });
  const triggerUrl =
    stripe && endpoint
      ? await serveTriggers({ instance, stripe, endpoint, results, isReady: target.ready })
      : undefined;
  announceRunning({ env: variables, triggerUrl });
  const table = summary([
    ["Stripe", isSimulated ? "simulated" : "your sandbox"],
    ["Database", embedded ? `embedded, in ${dataDir}` : "DATABASE_URL"],
    ["Webhook", target.webhookUrl],
    ["Console", consolePort && `http://${HOST}:${consolePort}`],
  ]);
  const next = isSimulated
    ? "npx hookledger trigger purchase"
    : `stripe listen --all-snapshot --forward-to ${target.webhookUrl}`;
  console.log(`${table}\n\nIn another terminal, run: ${next}\n`);
  process.exitCode = (await Promise.race([stopping, target.exited ?? stopping])) ?? 0;
}

export async function dev(command: string[], options: Options): Promise<void> {
  const stops: (() => unknown)[] = [];
  // The app has a process group of its own, which a terminal that closes does not reach.
  process.once("SIGHUP", () => process.emit("SIGTERM"));
  try {
    await run(command, { ...options, url: options.url && webhookUrlOf(options.url) }, (stop) => stops.unshift(stop));
  } finally {
    for (const stop of stops) await stop();
  }
}
