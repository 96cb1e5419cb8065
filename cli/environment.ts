import type { Actor } from "../lib/auth/roles.ts";
import { loadEnvFile } from "../lib/core/settings/env-file.ts";
import { readSettings, type Settings } from "../lib/core/settings/settings.ts";

/** The environment, completed by the working directory's `.env`. A team's config sees the same variables. */
export function loadSettings(): Settings {
  loadEnvFile(process.cwd(), process.env);
  return readSettings(process.env);
}

/** Whoever holds the database's password can do anything, so the command line is an admin. */
export function commandActor(): Actor {
  const user = process.env.USER ?? process.env.USERNAME;
  return { name: user ? `command line (${user})` : "command line", role: "admin" };
}
