import { isAPIError } from "better-auth/api";
import { refuseInput } from "../core/input.ts";
import { authFor, type SignInContext, type SignInMethod } from "./better-auth.ts";
import { parseEmail } from "./credentials.ts";
import { acceptInvitation, findInvitation, type Invitation, LINK_SPENT } from "./invitations.ts";
import { TOO_MANY_TRIES } from "./password-tries.ts";
import type { Actor, Role } from "./roles.ts";
import { isSecondFactorRequired } from "./second-factor.ts";

export const PASSWORDS_OFF = "Passwords are turned off here. Use single sign-on.";

export interface Session {
  actor: Actor;
  method: SignInMethod;
  hasSecondFactor: boolean;
  /** An admin requires a second factor and they have none, so all that they may do is set one up. */
  lacksSecondFactor: boolean;
}

/** A session counts only for as long as the way in which it began is turned on. */
export async function findSession(context: SignInContext, headers: Headers): Promise<Session | null> {
  const found = await (await authFor(context)).api.getSession({ headers });
  if (!found) return null;
  const { email, role, twoFactorEnabled } = found.user as typeof found.user & { role: Role };
  const { method } = found.session as typeof found.session & { method: SignInMethod };
  const { passwords, oidc } = context.settings.signIn;
  if (!{ password: passwords, sso: oidc, link: true }[method]) return null;
  const lacksSecondFactor = method === "password" && !twoFactorEnabled && (await isSecondFactorRequired(context.db));
  return { actor: { name: email, role }, method, hasSecondFactor: Boolean(twoFactorEnabled), lacksSecondFactor };
}

export async function actorForSession(context: SignInContext, headers: Headers): Promise<Actor | null> {
  const session = await findSession(context, headers);
  return session && !session.lacksSecondFactor ? session.actor : null;
}

/** Returns the headers that set the session's cookie or, where `awaitsCode`, the cookie that `signInWithCode` needs. */
export async function signIn(
  context: SignInContext,
  email: string,
  password: string,
  headers: Headers,
  { isJustSet = false } = {},
): Promise<Headers> {
  if (!context.settings.signIn.passwords) refuseInput(PASSWORDS_OFF);
  const { api } = await authFor(context);
  const body = { email: parseEmail(email), password };
  try {
    return (await api.signInEmail({ body, query: { isJustSet }, headers, returnHeaders: true })).headers;
  } catch (error) {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    return refuseInput(error.statusCode === 429 ? TOO_MANY_TRIES : "The e-mail address or the password is wrong.");
  }
}

export function awaitsCode(answer: Headers): boolean {
  return answer.getSetCookie().some((cookie) => /^[\w-]*hookledger\.two_factor=[^;]/.test(cookie));
}

/** Whoever runs the server could use the command line anyway, so their links need no password and no provider. */
export function signsInByItself({ settings }: SignInContext, { kind, email }: Invitation): boolean {
  return kind === "sign_in" || (email === null && !settings.signIn.passwords);
}

/** Uses a one-time link up, and signs its holder in. Returns what `signIn` returns. */
export async function followLink(
  context: SignInContext,
  secret: string,
  input: { email: string; password: string },
  headers: Headers,
): Promise<Headers> {
  const link = (await findInvitation(context.db, secret)) ?? refuseInput(LINK_SPENT);
  if (signsInByItself(context, link)) {
    const body = { email: await acceptInvitation(context.db, secret, { email: input.email }) };
    return (await (await authFor(context)).api.signInByLink({ body, headers, returnHeaders: true })).headers;
  }
  if (!context.settings.signIn.passwords) refuseInput(PASSWORDS_OFF);
  const email = await acceptInvitation(context.db, secret, input);
  return signIn(context, email, input.password, headers, { isJustSet: true });
}

/** Returns the headers that clear the session's cookie. */
export async function signOut(context: SignInContext, headers: Headers): Promise<Headers> {
  const { api } = await authFor(context);
  return (await api.signOut({ headers, returnHeaders: true })).headers;
}
