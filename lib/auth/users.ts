import { verifyPassword } from "better-auth/crypto";
import { recordAudit } from "../core/audit.ts";
import type { Core } from "../core/core.ts";
import type { Database } from "../core/db/client.ts";
import { transact, transactAndRollBack } from "../core/db/transact.ts";
import { refuseInput } from "../core/input.ts";
import { audited } from "./audited.ts";
import { hashNewPassword, PASSWORD_PROVIDER, parseEmail, parseRole, savePassword } from "./credentials.ts";
import { endIssued, endLinkFor, type Issued, issuedBy, issuedByEach } from "./issued.ts";
import { allowPasswordTry, forgetPasswordTries, TOO_MANY_TRIES } from "./password-tries.ts";
import { type Actor, hasRole, type Role, requireRole } from "./roles.ts";
import {
  createUser,
  dropSecondFactor,
  endSessionsOf,
  keepAnAdmin,
  lockedUser,
  lockUsers,
  resetPassword,
  setRole,
} from "./user-changes.ts";

export interface UserRow {
  email: string;
  role: string;
  /** The least that their groups at the provider give them. */
  groupRole: string | null;
  /** An admin let them in, and not the provider's domain or group. */
  isInvited: boolean;
  hasPassword: boolean;
  hasSecondFactor: boolean;
  usesSingleSignOn: boolean;
  createdAt: Date;
  signedInAt: Date | null;
  issued: Issued;
}

export async function listUsers({ db }: Core, actor: Actor): Promise<UserRow[]> {
  requireRole(actor, "admin");
  const users = await db.user.findMany({
    orderBy: { email: "asc" },
    include: {
      sessions: {
        where: { expiresAt: { gt: new Date() } },
        orderBy: { createdAt: "desc" },
        select: { createdAt: true },
      },
      credentials: { select: { providerId: true } },
    },
  });
  const issued = await issuedByEach(db);
  return users.map(({ email, role, groupRole, invited, twoFactorEnabled, createdAt, sessions, credentials }) => ({
    email,
    role,
    groupRole,
    isInvited: invited,
    hasPassword: credentials.some(({ providerId }) => providerId === PASSWORD_PROVIDER),
    hasSecondFactor: twoFactorEnabled,
    usesSingleSignOn: credentials.some(({ providerId }) => providerId !== PASSWORD_PROVIDER),
    createdAt,
    signedInAt: sessions[0]?.createdAt ?? null,
    issued: issued(email),
  }));
}

export interface AddedUser {
  email: string;
  role: Role;
  existed: boolean;
  hadSecondFactor: boolean;
  ended: Issued;
}

/**
 * For an address that is already a user's, this sets the role, resets the password and removes the second factor: the
 * way back in for a lone admin.
 */
export async function addUser(
  db: Database,
  actor: Actor,
  input: { email: string; role: string; password: string; dryRun?: boolean },
): Promise<AddedUser> {
  requireRole(actor, "admin");
  const [email, role] = [parseEmail(input.email), parseRole(input.role)];
  const hash = await hashNewPassword(input.password);
  return (input.dryRun ? transactAndRollBack : transact)(db, async (tx) => {
    await lockUsers(tx);
    const existing = await tx.user.findUnique({ where: { email } });
    if (existing && role !== "admin") await keepAnAdmin(tx, existing);
    const user = existing ?? (await createUser(tx, email, role));
    const ended = await resetPassword(tx, actor.name, user, hash);
    await setRole(tx, actor.name, user, role);
    await dropSecondFactor(tx, user.id);
    await tx.user.update({ where: { email }, data: { invited: true, groupRole: null } });
    const details = { role, previousRole: existing?.role, removedSecondFactor: user.twoFactorEnabled || undefined };
    const action = existing ? "user.reset_password" : "user.add";
    await recordAudit(tx, { actor: actor.name, action, subject: email, details });
    return { email, role, existed: existing !== null, hadSecondFactor: user.twoFactorEnabled, ended };
  });
}

/** Returns what stopped working, or null if they had that role already. */
export async function changeRole(
  { db }: Core,
  actor: Actor,
  address: string,
  roleName: string,
): Promise<Issued | null> {
  requireRole(actor, "admin");
  const [email, role] = [parseEmail(address), parseRole(roleName)];
  return transact(db, async (tx) => {
    const user = await lockedUser(tx, email);
    if (user.role === role) return null;
    if (user.groupRole && !hasRole({ role }, user.groupRole as Role)) {
      refuseInput(`A group at the provider gives ${email} the ${user.groupRole} role. Take them out of it there.`);
    }
    await keepAnAdmin(tx, user);
    const details = { role, previousRole: user.role };
    await recordAudit(tx, { actor: actor.name, action: "user.change_role", subject: email, details });
    return setRole(tx, actor.name, user, role);
  });
}

export async function removeUser({ db }: Core, actor: Actor, address: string): Promise<void> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  await audited(db, { actor, role: "admin", action: "user.remove", subject: email }, async (tx) => {
    await keepAnAdmin(tx, await lockedUser(tx, email));
    await endIssued(tx, actor.name, await issuedBy(tx, email), `${email} was removed`);
    await tx.user.delete({ where: { email } });
  });
}

/** Signs a user out everywhere. Returns how many sessions there were. */
export async function endSessions({ db }: Core, actor: Actor, address: string): Promise<number> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  return audited(db, { actor, role: "admin", action: "user.end_sessions", subject: email }, async (tx) =>
    endSessionsOf(tx, (await lockedUser(tx, email)).id),
  );
}

/** Before a change to how the actor signs in. It counts as a try at signing in. Returns the user's id. */
export async function confirmPassword(db: Database, actor: Actor, password: string, headers: Headers): Promise<string> {
  const email = actor.name;
  if (!(await allowPasswordTry(db, email, headers))) refuseInput(TOO_MANY_TRIES);
  const credential = await db.credential.findFirst({ where: { user: { email }, providerId: PASSWORD_PROVIDER } });
  if (!credential?.password || !(await verifyPassword({ hash: credential.password, password }))) {
    refuseInput("The current password is wrong.");
  }
  await forgetPasswordTries(db, email, headers);
  return credential.userId;
}

/** Changes the actor's own password, and ends all their sessions and any link that is for them. */
export async function changePassword(
  db: Database,
  actor: Actor,
  passwords: { current: string; next: string },
  headers: Headers,
): Promise<void> {
  const email = actor.name;
  const userId = await confirmPassword(db, actor, passwords.current, headers);
  const hash = await hashNewPassword(passwords.next);
  await audited(db, { actor, role: "support", action: "user.change_password", subject: email }, async (tx) => {
    await lockUsers(tx);
    await endLinkFor(tx, email, email, "they changed their password");
    await endSessionsOf(tx, userId);
    await savePassword(tx, userId, hash);
  });
}
