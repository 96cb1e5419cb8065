import type { Core } from "../core/core.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { refuseInput } from "../core/input.ts";
import { audited } from "./audited.ts";
import { hashNewPassword, hashSecret, parseEmail, parseRole, randomSecret, saveCredentials } from "./credentials.ts";
import { type Actor, requireRole } from "./roles.ts";
import { lockUsers } from "./users.ts";

export const INVITATION_DAYS = 3;
export const LINK_SPENT = "This link has been used, was withdrawn or has expired. Ask an admin for a new one.";

export interface Invitation {
  /** Null for the first admin, who gives an address. */
  email: string | null;
  role: string;
  createdBy: string;
  expiresAt: Date;
}

const SHOWN = { email: true, role: true, createdBy: true, expiresAt: true } as const;

/** Returns the link's path. Only its hash is stored. */
export async function storeInvitation(tx: Queryable, invitation: Omit<Invitation, "expiresAt">): Promise<string> {
  const secret = randomSecret();
  const now = new Date();
  const expiresAt = new Date(now.getTime() + INVITATION_DAYS * 86_400_000);
  await tx.invitation.deleteMany({ where: { expiresAt: { lt: now } } });
  await tx.invitation.create({ data: { ...invitation, hash: hashSecret(secret), expiresAt } });
  return `/join/${secret}`;
}

/** Returns the path of a one-time link. For someone who is a user already, it sets a new password and keeps the role. */
export async function invite({ db }: Core, actor: Actor, address: string, roleName: string): Promise<string> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  const details = { role: parseRole(roleName) };
  return audited(db, { actor, role: "admin", action: "user.invite", subject: email, details }, async (tx) => {
    await lockUsers(tx);
    const user = await tx.user.findUnique({ where: { email } });
    if (user && user.role !== details.role) {
      refuseInput(`${email} is already a user, with the ${user.role} role. Change the role in the list of users.`);
    }
    await tx.invitation.deleteMany({ where: { email } });
    return storeInvitation(tx, { email, role: details.role, createdBy: actor.name });
  });
}

export async function listInvitations({ db }: Core, actor: Actor): Promise<Invitation[]> {
  requireRole(actor, "admin");
  const where = { email: { not: null }, expiresAt: { gt: new Date() } };
  return db.invitation.findMany({ where, select: SHOWN, orderBy: { email: "asc" } });
}

export async function withdrawInvitation({ db }: Core, actor: Actor, address: string): Promise<void> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  await audited(db, { actor, role: "admin", action: "user.withdraw_invitation", subject: email }, async (tx) => {
    const { count } = await tx.invitation.deleteMany({ where: { email } });
    if (count === 0) refuseInput(`${email} has no open invitation.`);
  });
}

export function findInvitation(db: Database, secret: string): Promise<Invitation | null> {
  return db.invitation.findUnique({
    where: { hash: hashSecret(secret), expiresAt: { gt: new Date() } },
    select: SHOWN,
  });
}

/** Uses the link up, and returns the address to sign in with. */
export async function acceptInvitation(
  db: Database,
  secret: string,
  input: { email: string; password: string },
): Promise<string> {
  const invitation = (await findInvitation(db, secret)) ?? refuseInput(LINK_SPENT);
  const email = invitation.email ?? parseEmail(input.email);
  const role = parseRole(invitation.role);
  const hash = await hashNewPassword(input.password);
  const details = { role, invitedBy: invitation.createdBy };
  const actor = { name: email, role };
  await audited(db, { actor, role, action: "user.join", subject: email, details }, async (tx) => {
    await lockUsers(tx);
    const { count } = await tx.invitation.deleteMany({ where: { hash: hashSecret(secret) } });
    const late = invitation.email === null && (await tx.user.count({ where: { role: "admin" } })) > 0;
    if (count === 0 || late) refuseInput(LINK_SPENT);
    await saveCredentials(tx, email, role, hash);
  });
  return email;
}
