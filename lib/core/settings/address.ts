import type { ServerSettings } from "./settings.ts";

/** Where people reach the console, for links that we print. */
export function consoleAddress({ url, consoleUrl = url, host, port }: ServerSettings): string {
  if (consoleUrl) return consoleUrl;
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
