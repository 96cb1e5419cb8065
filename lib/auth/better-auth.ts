import { type Auth, type BetterAuthOptions, betterAuth } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError, createAuthMiddleware } from "better-auth/api";
import type { Core } from "../core/core.ts";
import { consoleAddress } from "../core/settings/address.ts";
import type { Settings } from "../core/settings/settings.ts";
import { PASSWORD_LENGTH, randomSecret } from "./credentials.ts";
import { allowPasswordTry, forgetPasswordTries, TOO_MANY_TRIES } from "./password-tries.ts";

export interface SignInContext extends Core {
  settings: Pick<Settings, "server" | "authSecret">;
}

const SIGN_IN = "/sign-in/email";
/** Better Auth's other endpoints would change a user with no role check and no audit entry. */
const OPEN_PATHS = [SIGN_IN, "/sign-out", "/get-session"];
const SESSION_SECONDS = 7 * 24 * 3600;

async function cookieSecret({ settings, db }: SignInContext): Promise<string> {
  if (settings.authSecret) return settings.authSecret;
  await db.authSecret.createMany({ data: { id: 1, value: randomSecret() }, skipDuplicates: true });
  return (await db.authSecret.findUniqueOrThrow({ where: { id: 1 } })).value;
}

function createAuth({ settings, db, log }: SignInContext, secret: string): Auth {
  const baseURL = consoleAddress(settings.server);
  return betterAuth<BetterAuthOptions>({
    baseURL,
    secret,
    database: prismaAdapter(db, { provider: "postgresql" }),
    user: { additionalFields: { role: { type: "string", input: false } } },
    account: { modelName: "credential" },
    // No cookie cache: each request reads its session, so a removed user is out at once.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: PASSWORD_LENGTH.max },
    trustedOrigins: (request) => ["http", "https"].map((scheme) => `${scheme}://${request?.headers.get("host")}`),
    advanced: {
      cookiePrefix: "hookledger",
      useSecureCookies: settings.server.isHttps,
    },
    // Its own limit skips server-side calls and trusts the client's address. The hooks cover every way in.
    rateLimit: { enabled: false },
    hooks: {
      before: createAuthMiddleware(async ({ path, body, headers }) => {
        if (!OPEN_PATHS.includes(path)) throw new APIError("NOT_FOUND");
        if (path !== SIGN_IN || (await allowPasswordTry(db, String(body?.email), headers))) return;
        throw new APIError("TOO_MANY_REQUESTS", { message: TOO_MANY_TRIES });
      }),
      after: createAuthMiddleware(async ({ path, context, headers }) => {
        if (path === SIGN_IN && context.newSession)
          await forgetPasswordTries(db, context.newSession.user.email, headers);
      }),
    },
    telemetry: { enabled: false },
    logger: { log: (_level, message) => log.warn({ error: message }, "sign-in") },
  });
}

const instances = new WeakMap<SignInContext, Auth>();

export async function authFor(context: SignInContext): Promise<Auth> {
  const auth = instances.get(context) ?? createAuth(context, await cookieSecret(context));
  instances.set(context, auth);
  return auth;
}
