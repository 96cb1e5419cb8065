import { type Auth, type BetterAuthOptions, betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError, createAuthEndpoint, createAuthMiddleware } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { twoFactor } from "better-auth/plugins/two-factor";
import { z } from "zod";
import { recordAudit } from "../core/audit.ts";
import type { Core } from "../core/core.ts";
import type { Queryable } from "../core/db/client.ts";
import { consoleAddress } from "../core/settings/address.ts";
import type { Settings } from "../core/settings/settings.ts";
import { PASSWORD_LENGTH, randomSecret } from "./credentials.ts";
import { allowPasswordTry, clientAddress, forgetPasswordTries, TOO_MANY_TRIES } from "./password-tries.ts";

export interface SignInContext extends Core {
  settings: Pick<Settings, "server" | "authSecret" | "signIn">;
}

/** How a session began. */
export type SignInMethod = "password" | "sso" | "link";

const SIGN_IN = "/sign-in/email";
const VERIFY_CODE = "/two-factor/verify-totp";
const SSO_CALLBACK = "/callback/:id";
/** Over HTTP, Better Auth's other endpoints would change a user with no role check and no audit entry. */
const OPEN_PATHS = [SIGN_IN, SSO_CALLBACK, "/sign-out", "/get-session"];
/** The provider does not tell us when someone leaves, so it is asked again every working day. */
const SESSION_HOURS: Record<SignInMethod, number> = { password: 7 * 24, sso: 12, link: 12 };

async function cookieSecret({ settings, db }: SignInContext): Promise<string> {
  if (settings.authSecret) return settings.authSecret;
  await db.authSecret.createMany({ data: { id: 1, value: randomSecret() }, skipDuplicates: true });
  return (await db.authSecret.findUniqueOrThrow({ where: { id: 1 } })).value;
}

export async function recordSignIn(
  db: Queryable,
  actor: string,
  method: SignInMethod,
  headers?: Headers,
): Promise<void> {
  await recordAudit(db, { actor, action: "user.sign_in", details: { method, address: clientAddress(headers) } });
}

function hooksOf({ db }: SignInContext): BetterAuthOptions["hooks"] {
  return {
    before: createAuthMiddleware(async ({ path, body, query, headers, request }) => {
      if (request && !OPEN_PATHS.includes(path)) throw new APIError("NOT_FOUND");
      // A password that a link has just set is no guess. Only our own calls have no request.
      if (path !== SIGN_IN || (!request && query?.isJustSet)) return;
      if (!(await allowPasswordTry(db, String(body?.email), headers)))
        throw new APIError("TOO_MANY_REQUESTS", { message: TOO_MANY_TRIES });
    }),
    after: createAuthMiddleware(async ({ path, context: { newSession }, headers }) => {
      if (!newSession) return;
      const { user, session } = newSession;
      if (path === SIGN_IN) await forgetPasswordTries(db, user.email, headers);
      // A code is still to come, or still to be checked for reuse.
      if ((path === SIGN_IN && user.twoFactorEnabled) || path === VERIFY_CODE) return;
      await recordSignIn(db, user.email, session.method, headers);
    }),
  };
}

/** What signing in with a password and signing in at a provider have in common. */
export async function authOptions(context: SignInContext, method: SignInMethod): Promise<BetterAuthOptions> {
  const { settings, db, log } = context;
  return {
    baseURL: consoleAddress(settings.server),
    secret: await cookieSecret(context),
    database: prismaAdapter(db, { provider: "postgresql" }),
    user: { additionalFields: { role: { type: "string", input: false } } },
    account: { modelName: "credential" },
    // No cookie cache: each request reads its session, so a removed user is out at once.
    session: {
      expiresIn: SESSION_HOURS[method] * 3600,
      disableSessionRefresh: true,
      additionalFields: { method: { type: "string", input: false, defaultValue: method } },
    },
    databaseHooks: {
      session: {
        create: { before: async (_, call) => ({ data: { ipAddress: clientAddress(call?.headers) ?? null } }) },
      },
    },
    trustedOrigins: (request) => ["http", "https"].map((scheme) => `${scheme}://${request?.headers.get("host")}`),
    advanced: { cookiePrefix: "hookledger", useSecureCookies: settings.server.isHttps },
    // Its own limit skips server-side calls and trusts the client's address. The hooks cover every way in.
    rateLimit: { enabled: false },
    hooks: hooksOf(context),
    telemetry: { enabled: false },
    logger: { log: (_level, message) => log.warn({ error: message }, "sign-in") },
  };
}

/** Starts a session for someone whose one-time link has been checked. It has no address, so only we can call it. */
const signInByLink = createAuthEndpoint.serverOnly(
  { method: "POST", body: z.object({ email: z.string() }) },
  async (call) => {
    const { internalAdapter } = call.context;
    const { user } = (await internalAdapter.findUserByEmail(call.body.email)) ?? {};
    if (!user) throw new APIError("NOT_FOUND");
    const fields = { method: "link", expiresAt: new Date(Date.now() + SESSION_HOURS.link * 3_600_000) };
    await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id, false, fields, true) });
  },
);

type Plugins = [ReturnType<typeof twoFactor>, { id: string; endpoints: { signInByLink: typeof signInByLink } }];
type PasswordOptions = Omit<BetterAuthOptions, "plugins"> & { plugins: Plugins };

async function createAuth(context: SignInContext): Promise<Auth<PasswordOptions>> {
  const { signIn, server } = context.settings;
  return betterAuth<PasswordOptions>({
    ...(await authOptions(context, "password")),
    emailAndPassword: { enabled: signIn.passwords, disableSignUp: true, maxPasswordLength: PASSWORD_LENGTH.max },
    plugins: [
      twoFactor({
        issuer: server.url ? `Hookledger (${new URL(server.url).hostname})` : "Hookledger",
        twoFactorTable: "secondFactor",
      }),
      { id: "sign-in-link", endpoints: { signInByLink } },
    ],
  });
}

const instances = new WeakMap<SignInContext, Auth<PasswordOptions>>();

/** Reads every session, and signs in by password or link. It never waits for the single sign-on provider. */
export async function authFor(context: SignInContext): Promise<Auth<PasswordOptions>> {
  const auth = instances.get(context) ?? (await createAuth(context));
  instances.set(context, auth);
  return auth;
}
