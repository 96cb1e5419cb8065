import { parseSetCookieHeader, toCookieOptions } from "better-auth/cookies";
import { cookies, headers } from "next/headers";

/** Passes the cookies of one of Better Auth's answers on to the browser. */
export async function keepCookies(answer: Headers): Promise<void> {
  const jar = await cookies();
  // HOOKLEDGER_URL may be unset behind a proxy that ends HTTPS.
  const isHttps = (await headers()).get("x-forwarded-proto")?.startsWith("https");
  for (const [name, cookie] of parseSetCookieHeader(answer.get("set-cookie") ?? "")) {
    jar.set(name, cookie.value, { ...toCookieOptions(cookie), ...(isHttps && { secure: true }) });
  }
}
