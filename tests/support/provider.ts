import { generateKeyPairSync } from "node:crypto";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { listen } from "./http.ts";

const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
const FORM = `<!doctype html><title>Provider</title><form><label>Account <input name="login"></label><button>Log in</button></form>`;

/**
 * An OpenID provider on loopback, where anyone in `people` logs in by name. With `thinIdToken`, claims are given only at
 * the userinfo endpoint, as Okta gives them.
 */
export async function startProvider(appUrl: string, { thinIdToken = false } = {}) {
  const people: Record<string, Record<string, unknown>> = {};
  const server = createServer();
  const { url, close } = await listen(server);
  const client = { client_id: "hookledger", client_secret: "a secret/with+odd=letters" };
  const provider = new Provider(url, {
    clients: [{ ...client, redirect_uris: [`${appUrl}/api/auth/callback/sso`] }],
    jwks: { keys: [KEY] },
    cookies: { keys: ["for tests"] },
    claims: { email: ["email", "email_verified", "xms_edov"], groups: ["groups"] },
    conformIdTokenClaims: thinIdToken,
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });
  const answer = provider.callback();
  server.on("request", async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", url);
    if (!pathname.startsWith("/interaction/")) return answer(request, response);
    const accountId = searchParams.get("login");
    if (!accountId) return response.writeHead(200, { "content-type": "text/html" }).end(FORM);
    if (!people[accountId]) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope("openid email groups");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  const env = {
    HOOKLEDGER_OIDC_ISSUER: url,
    HOOKLEDGER_OIDC_CLIENT_ID: client.client_id,
    HOOKLEDGER_OIDC_CLIENT_SECRET: client.client_secret,
  };
  return { url, people, env, close };
}
