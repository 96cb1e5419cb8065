import { verifyPassword } from "better-auth/crypto";
import type { Core } from "../core/core.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { refuseInput } from "../core/input.ts";
import { audited } from "./audited.ts";
import { hashNewPassword, parseEmail, parseRole, saveCredentials } from "./credentials.ts";
import { allowPasswordTry, forgetPasswordTries, TOO_MANY_TRIES } from "./password-tries.ts";
import { type Actor, ROLES, type Role, requireRole } from "./roles.ts";

export interface UserRow {
  email: string;
  role: string;
  createdAt: Date;
  signedInAt: Date | null;
}

export async function listUsers({ db }: Core, actor: Actor): Promise<UserRow[]> {
  requireRole(actor, "admin");
  const users = await db.user.findMany({
    orderBy: { email: "asc" },
    include: { sessions: { orderBy: { createdAt: "desc" }, take: 1, select: { createdAt: true } } },
  });
  return users.map(({ email, role, createdAt, sessions }) => ({
    email,
    role,
    createdAt,
    signedInAt: sessions[0]?.createdAt ?? null,
  }));
}

/** Changes to users take turns, so that two admins cannot remove each other, nor two people be the first admin. */
export async function lockUsers(tx: Queryable): Promise<void> {
  await tx.$executeRaw`LOCK TABLE hookledger.users IN SHARE ROW EXCLUSIVE MODE`;
}

/**
 * Before a user gets `role`, or none. They have seen the links and tokens that they made, so those that would let them
 * do more than the new role stop working. Returns whether the user exists.
 */
async function limitTo(tx: Queryable, email: string, role: Role | null): Promise<boolean> {
  await lockUsers(tx);
  const user = await tx.user.findUnique({ where: { email } });
  if (!user || role === "admin") return user !== null;
  if (user.role === "admin" && (await tx.user.count({ where: { role: "admin" } })) === 1) {
    refuseInput(`${email} is the only admin. Make someone else an admin first.`);
  }
  const above = ROLES.slice(role ? ROLES.indexOf(role) + 1 : 0);
  await tx.invitation.deleteMany({ where: { OR: [{ createdBy: email }, { email }] } });
  await tx.apiToken.updateMany({
    where: { createdBy: email, role: { in: above }, revokedAt: null },
    data: { revokedAt: new Date() },
  });
  return true;
}

/** For an address that is already a user's, this sets the role and the password: the way back in for a lone admin. */
export async function addUser(
  db: Database,
  actor: Actor,
  input: { email: string; role: string; password: string },
): Promise<{ email: string; role: Role; existed: boolean }> {
  requireRole(actor, "admin");
  const [email, role] = [parseEmail(input.email), parseRole(input.role)];
  const hash = await hashNewPassword(input.password);
  return audited(db, { actor, role: "admin", action: "user.add", subject: email, details: { role } }, async (tx) => {
    const existed = await limitTo(tx, email, role);
    await saveCredentials(tx, email, role, hash);
    return { email, role, existed };
  });
}

export async function changeRole({ db }: Core, actor: Actor, address: string, roleName: string): Promise<void> {
  requireRole(actor, "admin");
  const [email, role] = [parseEmail(address), parseRole(roleName)];
  const operation = { actor, action: "user.change_role", subject: email, details: { role } };
  await audited(db, { ...operation, role: "admin" }, async (tx) => {
    if (!(await limitTo(tx, email, role))) refuseInput(`${email} is not a user.`);
    await tx.invitation.deleteMany({ where: { email } });
    await tx.user.update({ where: { email }, data: { role } });
  });
}

export async function removeUser({ db }: Core, actor: Actor, address: string): Promise<void> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  await audited(db, { actor, role: "admin", action: "user.remove", subject: email }, async (tx) => {
    if (!(await limitTo(tx, email, null))) refuseInput(`${email} is not a user.`);
    await tx.user.delete({ where: { email } });
  });
}

/** Changes the actor's own password, and ends all their sessions. */
export async function changePassword(
  db: Database,
  actor: Actor,
  passwords: { current: string; next: string },
  headers: Headers,
): Promise<void> {
  const email = actor.name;
  if (!(await allowPasswordTry(db, email, headers))) refuseInput(TOO_MANY_TRIES);
  const credential = await db.credential.findFirst({ where: { user: { email } } });
  if (!credential?.password || !(await verifyPassword({ hash: credential.password, password: passwords.current }))) {
    refuseInput("The current password is wrong.");
  }
  await forgetPasswordTries(db, email, headers);
  const password = await hashNewPassword(passwords.next);
  await audited(db, { actor, role: "support", action: "user.change_password", subject: email }, async (tx) => {
    await tx.credential.update({ where: { id: credential.id }, data: { password } });
    await tx.session.deleteMany({ where: { userId: credential.userId } });
  });
}
