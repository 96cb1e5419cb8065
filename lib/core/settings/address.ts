import type { Settings } from "./settings.ts";

/** Where people reach the console, for links that we print. */
export function consoleAddress({ HOOKLEDGER_URL, HOOKLEDGER_HOST: host, PORT }: Settings): string {
  if (HOOKLEDGER_URL) return HOOKLEDGER_URL;
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${PORT}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${PORT}`;
}
