import { randomUUID } from "node:crypto";
import type { Queryable } from "../core/db/client.ts";
import type { User } from "../core/db/generated/client.ts";
import { refuseInput } from "../core/input.ts";
import { savePassword } from "./credentials.ts";
import { endedByRole, endIssued, type Issued, issuedBy } from "./issued.ts";
import { forgetTriesFromAnywhere } from "./password-tries.ts";
import type { Role } from "./roles.ts";

/** Changes to users take turns, so that two admins cannot remove each other, nor two people be the first admin. */
export async function lockUsers(tx: Queryable): Promise<void> {
  await tx.$executeRaw`LOCK TABLE hookledger.users IN SHARE ROW EXCLUSIVE MODE`;
}

export async function lockedUser(tx: Queryable, email: string): Promise<User> {
  await lockUsers(tx);
  return (await tx.user.findUnique({ where: { email } })) ?? refuseInput(`${email} is not a user.`);
}

export async function keepAnAdmin(tx: Queryable, { email, role }: User): Promise<void> {
  if (role === "admin" && (await tx.user.count({ where: { role } })) === 1) {
    refuseInput(`${email} is the only admin. Make someone else an admin first.`);
  }
}

/** Once there is an admin, no first admin's link works. */
async function endFirstAdminLinks(tx: Queryable, role: Role): Promise<void> {
  if (role === "admin") await tx.invitation.deleteMany({ where: { email: null } });
}

export async function createUser(tx: Queryable, email: string, role: Role): Promise<User> {
  await endFirstAdminLinks(tx, role);
  return tx.user.create({ data: { id: randomUUID(), email, name: email, role } });
}

/** Returns what stopped working. */
export async function setRole(tx: Queryable, actor: string, { id, email }: User, role: Role): Promise<Issued> {
  const ended = endedByRole(await issuedBy(tx, email), email, role);
  await endIssued(tx, actor, ended, `the role of ${email} changed to ${role}`);
  await endFirstAdminLinks(tx, role);
  await tx.user.update({ where: { id }, data: { role } });
  return ended;
}

/** Also ends a sign-in that has passed the password and waits for its code. Returns how many sessions there were. */
export async function endSessionsOf(tx: Queryable, userId: string): Promise<number> {
  await tx.verification.deleteMany({ where: { value: userId } });
  return (await tx.session.deleteMany({ where: { userId } })).count;
}

export async function dropSecondFactor(tx: Queryable, userId: string): Promise<void> {
  await tx.secondFactor.deleteMany({ where: { userId } });
  await tx.user.update({ where: { id: userId }, data: { twoFactorEnabled: false } });
}

/** Whoever knew the old password may have made tokens and links with it, so all of them end. Returns those. */
export async function resetPassword(tx: Queryable, actor: string, { id, email }: User, hash: string): Promise<Issued> {
  const ended = await issuedBy(tx, email);
  await endIssued(tx, actor, ended, `the password of ${email} was reset`);
  await endSessionsOf(tx, id);
  await forgetTriesFromAnywhere(tx, email);
  await savePassword(tx, id, hash);
  return ended;
}
