import { Agent, request } from "undici";

/** The caller's signal is the only limit on waiting for an answer. */
const dispatcher = new Agent({ headersTimeout: 0 });
const BODY_WITHIN_MS = 100;

/** Posts to an address that the team gave, which may hold a user and a password. Redirects are not followed. */
export async function postJson(
  address: string,
  body: string,
  { headers: given, signal }: { headers?: Record<string, string>; signal: AbortSignal },
): Promise<{ ok: boolean; status: number }> {
  const url = new URL(address);
  const credentials = url.username && decodeURIComponent(`${url.username}:${url.password}`);
  const headers = {
    "content-type": "application/json; charset=utf-8",
    "user-agent": "Hookledger",
    ...(credentials && { authorization: `Basic ${Buffer.from(credentials).toString("base64")}` }),
    ...given,
  };
  const { statusCode: status, body: answer } = await request(url, {
    method: "POST",
    headers,
    body,
    signal,
    dispatcher,
  });
  // The status has said it all. A body that ends at once lets the connection be used again, and any other closes it.
  const giveUp = setTimeout(() => answer.destroy(), BODY_WITHIN_MS);
  await answer.dump();
  clearTimeout(giveUp);
  return { ok: status < 300, status };
}
