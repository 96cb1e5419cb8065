import { type Auth, type BetterAuthOptions, betterAuth } from "better-auth";
import { APIError } from "better-auth/api";
import { genericOAuth } from "better-auth/plugins/generic-oauth";
import { z } from "zod";
import { messageOf } from "../core/errors.ts";
import type { OidcSettings } from "../core/settings/security.ts";
import { authFor, authOptions, type SignInContext } from "./better-auth.ts";
import { admit, SSO_PROVIDER } from "./sso-admission.ts";
import { type Claims, identityOf, lacksClaims, type SsoRefusal, usesGroups } from "./sso-identity.ts";

const PATIENCE_MS = 10_000;
const SIGN_IN_PAGE = "/sign-in";

const discovered = z.object({
  userinfo_endpoint: z.url().optional(),
  scopes_supported: z.array(z.string()).default([]),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(["client_secret_basic"]),
});

async function getJson(url: string, headers?: Record<string, string>): Promise<Claims> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

function refusalPath({ log }: SignInContext, refusal: SsoRefusal, cause?: unknown): string {
  log.warn({ refusal, error: cause === undefined ? undefined : messageOf(cause) }, "single sign-on refused");
  return `${SIGN_IN_PAGE}?error=${refusal}`;
}

async function createSso(context: SignInContext, oidc: OidcSettings): Promise<Auth> {
  const discoveryUrl = `${oidc.issuer}/.well-known/openid-configuration`;
  const provider = discovered.parse(await getJson(discoveryUrl));
  const options = await authOptions(context, "sso");

  function refuse(refusal: SsoRefusal, cause?: unknown): never {
    throw new APIError("FOUND", undefined, { location: refusalPath(context, refusal, cause) });
  }

  /** Better Auth has checked the ID token's signature, issuer, audience, expiry and nonce before it asks for this. */
  async function claimsOf(idToken: string, accessToken: string | undefined): Promise<Claims> {
    const claims = JSON.parse(Buffer.from(idToken.split(".")[1] ?? "", "base64url").toString());
    if (!provider.userinfo_endpoint || !lacksClaims(oidc, claims)) return claims;
    // To go on without an answer would take away every role that a group gave.
    const more = await getJson(provider.userinfo_endpoint, { authorization: `Bearer ${accessToken}` }).catch((error) =>
      refuse("unreachable", error),
    );
    const isSamePerson = more.sub === claims.sub && (!claims.email || !more.email || more.email === claims.email);
    return isSamePerson ? { ...more, ...claims } : refuse("unverified");
  }

  const plugin = genericOAuth({
    config: [
      {
        providerId: SSO_PROVIDER,
        discoveryUrl,
        clientId: oidc.clientId,
        clientSecret: oidc.clientSecret,
        authentication: provider.token_endpoint_auth_methods_supported.includes("client_secret_basic")
          ? "basic"
          : "post",
        // Okta sends groups only for this scope. Google and Entra refuse it.
        scopes: [
          "openid",
          "email",
          ...(usesGroups(oidc) && provider.scopes_supported.includes("groups") ? ["groups"] : []),
        ],
        requireIdTokenVerification: true,
        // `admit` makes the user and the credential, so Better Auth only ever finds them.
        disableSignUp: true,
        accountSubject: ({ profile }) => String(profile.id),
        async getUserInfo({ idToken, accessToken }) {
          if (!idToken) return null;
          const identity = identityOf(oidc, await claimsOf(idToken, accessToken));
          if (typeof identity === "string") refuse(identity);
          const refusal = await admit(context.db, identity);
          return refusal ? refuse(refusal) : { id: identity.accountId, email: identity.email, emailVerified: true };
        },
      },
    ],
  });
  return betterAuth<BetterAuthOptions>({
    ...options,
    // Neither the provider's tokens nor a visitor's unfinished sign-in is stored.
    account: {
      ...options.account,
      accountLinking: { enabled: false },
      updateAccountOnSignIn: false,
      storeStateStrategy: "cookie",
    },
    onAPIError: { errorURL: SIGN_IN_PAGE },
    plugins: [plugin],
  });
}

const instances = new WeakMap<SignInContext, Auth>();

/** Runs `work` with a Better Auth of its own, so that a provider that is down keeps nobody else out. */
async function withSso(context: SignInContext, work: (auth: Auth) => Promise<Response>): Promise<Response> {
  const { oidc } = context.settings.signIn;
  if (!oidc) return new Response("Single sign-on is not set up.", { status: 404 });
  try {
    const auth = instances.get(context) ?? (await createSso(context, oidc));
    instances.set(context, auth);
    return await work(auth);
  } catch (error) {
    return new Response(null, { status: 302, headers: { location: refusalPath(context, "unreachable", error) } });
  }
}

/** Sends the browser to the provider. `next` is the local path to come back to. */
export function startSso(context: SignInContext, next: string, requestHeaders: Headers): Promise<Response> {
  return withSso(context, async ({ api }) => {
    const body = { provider: SSO_PROVIDER, callbackURL: next };
    const { headers } = await api.signInSocial({ body, headers: requestHeaders, returnHeaders: true });
    headers.set("cache-control", "no-store");
    return new Response(null, { status: 302, headers });
  });
}

/** Answers any request under /api/auth. */
export async function serveAuth(context: SignInContext, request: Request): Promise<Response> {
  const isCallback = new URL(request.url).pathname.endsWith(`/callback/${SSO_PROVIDER}`);
  return isCallback ? withSso(context, (auth) => auth.handler(request)) : (await authFor(context)).handler(request);
}
