import type { Inngest } from "inngest";
import { fingerprint } from "../lib/core/fingerprint.ts";
import { readSettings, readTickMinutes } from "../lib/core/settings/settings.ts";
import { type Environment, schemaPolicyOf } from "../lib/core/settings/variables.ts";
import type { ProjectConfig } from "../lib/instance/project.ts";
import { Session } from "./session.ts";

/** What the copies of one `createHookledger` call have in common. */
export interface Shared {
  config: ProjectConfig;
  environment(): Environment;
  inngest?: Inngest.Any;
  session?: Session;
  /** Hot reloads and closings that the next call must wait for. */
  changing?: Promise<void>;
}

// Next runs a module once for each bundle that has it, and again after each edit.
const holder = globalThis as { hookledgerInstances?: Map<string, Shared> };

export async function sessionOf(shared: Shared): Promise<Session> {
  await shared.changing;
  if (!shared.session) {
    const environment = shared.environment();
    shared.session = new Session({
      config: shared.config,
      settings: readSettings(environment),
      schema: schemaPolicyOf(environment),
      tickMinutes: readTickMinutes(environment),
    });
  }
  shared.session.inngest = shared.inngest;
  return shared.session;
}

export async function close(shared: Shared): Promise<void> {
  const { session } = shared;
  shared.session = undefined;
  await session?.close();
}

/** An edit may have changed the handlers, or the `.env` file. */
async function reload(shared: Shared): Promise<void> {
  const { session } = shared;
  if (!session) return;
  if (fingerprint([readSettings(shared.environment())]) === fingerprint([session.settings]))
    return session.redefine(shared.config);
  const wasRunning = session.isStarted;
  await close(shared);
  if (wasRunning)
    void sessionOf(shared)
      .then((next) => next.start())
      .catch(console.error);
}

/**
 * Calls with the same `env` are copies of one another, and the newest has the code that counts. Outside development
 * and tests no code is edited, so a call that names other handlers is another instance.
 */
export function share(config: ProjectConfig, env: Environment = {}): Shared {
  const isProduction = !["development", "test"].includes(process.env.NODE_ENV ?? "");
  const names = [config.handlers, config.forward, config.checks].map((all) => all?.map?.((one) => one?.name));
  const key = fingerprint([env, isProduction && names]);
  holder.hookledgerInstances ??= new Map();
  const known = holder.hookledgerInstances.get(key);
  const given = Object.entries(env).filter(([, value]) => value !== undefined);
  const shared = known ?? { config, environment: () => ({ ...process.env, ...Object.fromEntries(given) }) };
  holder.hookledgerInstances.set(key, shared);
  if (known && !isProduction) {
    shared.config = config;
    shared.changing = Promise.resolve(shared.changing)
      .then(() => reload(shared))
      .catch(console.error);
  }
  return shared;
}
