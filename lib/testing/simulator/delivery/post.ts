import { request } from "node:http";

const TIMEOUT_MS = 30_000;

export function isLoopback(url: URL): boolean {
  return /^(localhost|\[::1\]|127(\.\d{1,3}){3})$/.test(url.hostname);
}

/** Gives the status, or 0 if no answer came. Like Stripe it follows no redirect. */
export async function postToLoopback(address: string, body: string, headers: Record<string, string>): Promise<number> {
  const url = new URL(address);
  if (url.protocol !== "http:" || !isLoopback(url)) {
    throw new Error(`The simulator delivers only to http:// addresses on loopback, not to ${url.origin}.`);
  }
  return new Promise((resolve) => {
    const outgoing = request(url, { method: "POST", headers, timeout: TIMEOUT_MS }, (response) => {
      response
        .on("error", () => resolve(0))
        .on("end", () => resolve(response.statusCode ?? 0))
        .resume();
    });
    outgoing
      .on("timeout", () => outgoing.destroy())
      .on("error", () => resolve(0))
      .end(body);
  });
}
