import { isAPIError } from "better-auth/api";
import { recordAudit } from "../core/audit.ts";
import type { Core } from "../core/core.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { fingerprint } from "../core/fingerprint.ts";
import { refuseInput } from "../core/input.ts";
import { audited } from "./audited.ts";
import { authFor, recordSignIn, type SignInContext } from "./better-auth.ts";
import { parseEmail } from "./credentials.ts";
import { type Actor, requireRole } from "./roles.ts";
import { dropSecondFactor, endSessionsOf, lockedUser } from "./user-changes.ts";
import { confirmPassword } from "./users.ts";

/** A code is good for its own 30 seconds and those on either side. */
const CODE_LIFE_MS = 90_000;
const START_AGAIN = "This sign-in has expired, or had too many wrong codes. Start again with your password.";

/** By Better Auth's error code. */
const REFUSALS: Record<string, string> = {
  INVALID_CODE: "That code is wrong. Use the one that your app shows now.",
  INVALID_BACKUP_CODE: "That is neither a six-digit code nor an unused backup code.",
  ACCOUNT_TEMPORARILY_LOCKED: "Too many wrong codes. Try again in 15 minutes.",
  INVALID_TWO_FACTOR_COOKIE: START_AGAIN,
  TOO_MANY_ATTEMPTS_REQUEST_NEW_CODE: START_AGAIN,
  TOTP_ALREADY_ENABLED: "You have a second factor already. Remove it first.",
  TOTP_NOT_ENABLED: "No second factor is being set up. Start again.",
};

function refused(error: unknown): never {
  const message = isAPIError(error) && REFUSALS[error.body?.code ?? ""];
  if (message) refuseInput(message);
  throw error;
}

/** Apps show a code as `123 456`. */
function compact(code: string): string {
  return code.replace(/\s/g, "");
}

export async function isSecondFactorRequired(db: Queryable): Promise<boolean> {
  return (await db.signInPolicy.count({ where: { requiresSecondFactor: true } })) > 0;
}

/** For everyone who signs in with a password. It counts from their next request. */
export async function requireSecondFactor({ db }: Core, actor: Actor, required: boolean): Promise<void> {
  const data = { requiresSecondFactor: required };
  await audited(db, { actor, role: "admin", action: "user.require_second_factor", details: { required } }, (tx) =>
    tx.signInPolicy.upsert({ where: { id: 1 }, create: data, update: data }),
  );
}

export interface NewSecondFactor {
  /** An `otpauth://` address, for a QR code. */
  uri: string;
  backupCodes: string[];
}

/** Makes a secret and backup codes, which are shown this once. Nothing counts until `confirmSecondFactor`. */
export async function beginSecondFactor(
  context: SignInContext,
  actor: Actor,
  password: string,
  headers: Headers,
): Promise<NewSecondFactor> {
  await confirmPassword(context.db, actor, password, headers);
  const { api } = await authFor(context);
  const made = await api.enableTwoFactor({ body: { password, method: "totp" }, headers }).catch(refused);
  if (made.method !== "totp") throw new Error(`Better Auth set up ${made.method} where totp was asked for.`);
  return { uri: made.totpURI, backupCodes: made.backupCodes };
}

/** Turns it on, and ends the sessions that a password alone began. Returns the headers that set the new session's cookie. */
export async function confirmSecondFactor(
  context: SignInContext,
  actor: Actor,
  code: string,
  headers: Headers,
): Promise<Headers> {
  const { db } = context;
  const user = { email: actor.name };
  // With a session, Better Auth does not count wrong codes, so a working factor must not be open to guesses here.
  if (await db.user.count({ where: { ...user, twoFactorEnabled: true } }))
    refuseInput("You have a second factor already.");
  const earlier = await db.session.findMany({ where: { user }, select: { id: true } });
  const { api } = await authFor(context);
  const answer = await api.verifyTOTP({ body: { code: compact(code) }, headers, returnHeaders: true }).catch(refused);
  await db.session.deleteMany({ where: { id: { in: earlier.map(({ id }) => id) } } });
  await recordAudit(db, { actor: actor.name, action: "user.add_second_factor", subject: actor.name });
  return answer.headers;
}

/** Someone may have watched a code being typed, so it signs in once. False if it already has. */
async function spendCode(db: Database, userId: string, code: string): Promise<boolean> {
  const id = `code-${fingerprint([userId, code], 32)}`;
  await db.verification.deleteMany({ where: { expiresAt: { lt: new Date() } } });
  const data = { id, identifier: id, value: "used", expiresAt: new Date(Date.now() + CODE_LIFE_MS) };
  return (await db.verification.createMany({ data, skipDuplicates: true })).count > 0;
}

/** Finishes a sign-in with an app's code or a backup code. Returns the headers that set the session's cookie. */
export async function signInWithCode(context: SignInContext, typed: string, headers: Headers): Promise<Headers> {
  const { api } = await authFor(context);
  if (await api.getSession({ headers })) refuseInput("You are signed in already.");
  const call = { body: { code: compact(typed) }, headers, returnHeaders: true } as const;
  if (!/^\d{6}$/.test(call.body.code)) return (await api.verifyBackupCode(call).catch(refused)).headers;
  const { response, headers: answer } = await api.verifyTOTP(call).catch(refused);
  if (await spendCode(context.db, response.user.id, call.body.code)) {
    await recordSignIn(context.db, response.user.email, "password", headers);
    return answer;
  }
  await context.db.session.deleteMany({ where: { token: response.token } });
  return refuseInput("That code has been used. Start again with your password, and use the next one.");
}

export async function removeOwnSecondFactor(
  db: Database,
  actor: Actor,
  password: string,
  headers: Headers,
): Promise<void> {
  const userId = await confirmPassword(db, actor, password, headers);
  await audited(db, { actor, role: "support", action: "user.remove_second_factor", subject: actor.name }, (tx) =>
    dropSecondFactor(tx, userId),
  );
}

/** For someone who has lost their phone, and so perhaps a session with it. */
export async function removeSecondFactor({ db }: Core, actor: Actor, address: string): Promise<void> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  await audited(db, { actor, role: "admin", action: "user.remove_second_factor", subject: email }, async (tx) => {
    const { id } = await lockedUser(tx, email);
    await dropSecondFactor(tx, id);
    await endSessionsOf(tx, id);
  });
}
