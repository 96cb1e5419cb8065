import type { Actor } from "../lib/auth/roles.ts";
import { loadEnvFile } from "../lib/core/settings/env-file.ts";
import { readSettings, type Settings } from "../lib/core/settings/settings.ts";
import type { Environment } from "../lib/core/settings/variables.ts";
import { findRunningDev } from "./dev/running.ts";
import { findNextProject } from "./next-project.ts";

/** Beside `hookledger dev`, a command that is given no key and no database takes those of `dev`. */
function joinDev(): void {
  const dev = !process.env.STRIPE_SECRET_KEY && !process.env.DATABASE_URL && findRunningDev();
  if (!dev) return;
  Object.assign(process.env, dev.env);
  console.error("Using the database and the Stripe account of `hookledger dev`, which is running in this folder.");
}

/** The environment, completed by the working directory's `.env`. A team's config sees the same variables. */
export function loadEnvironment(): Environment {
  joinDev();
  if (findNextProject()) loadEnvFile(process.cwd(), process.env, ".env.local");
  loadEnvFile(process.cwd(), process.env);
  return process.env;
}

export function loadSettings(): Settings {
  return readSettings(loadEnvironment());
}

/** Whoever holds the database's password can do anything, so the command line is an admin. */
export function commandActor(): Actor {
  const user = process.env.USER ?? process.env.USERNAME;
  return { name: user ? `command line (${user})` : "command line", role: "admin" };
}
