import { isAPIError } from "better-auth/api";
import { refuseInput } from "../core/input.ts";
import type { SignInContext } from "./better-auth.ts";
import { authFor } from "./better-auth.ts";
import { parseEmail } from "./credentials.ts";
import { TOO_MANY_TRIES } from "./password-tries.ts";
import type { Actor, Role } from "./roles.ts";

export async function actorForSession(context: SignInContext, headers: Headers): Promise<Actor | null> {
  const session = await (await authFor(context)).api.getSession({ headers });
  if (!session) return null;
  const { email, role } = session.user as typeof session.user & { role: Role };
  return { name: email, role };
}

/** Returns the headers that set the session's cookie. */
export async function signIn(
  context: SignInContext,
  email: string,
  password: string,
  headers: Headers,
): Promise<Headers> {
  const { api } = await authFor(context);
  const body = { email: parseEmail(email), password };
  try {
    return (await api.signInEmail({ body, headers, returnHeaders: true })).headers;
  } catch (error) {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    return refuseInput(error.statusCode === 429 ? TOO_MANY_TRIES : "The e-mail address or the password is wrong.");
  }
}

/** Returns the headers that clear the session's cookie. */
export async function signOut(context: SignInContext, headers: Headers): Promise<Headers> {
  const { api } = await authFor(context);
  return (await api.signOut({ headers, returnHeaders: true })).headers;
}
