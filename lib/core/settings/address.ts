import type { ServerSettings } from "./settings.ts";

/** Where people reach the console, for links that we print. */
export function consoleAddress({ url, host, port }: ServerSettings): string {
  if (url) return url;
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}
