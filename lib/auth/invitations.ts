import { recordAudit } from "../core/audit.ts";
import type { Core } from "../core/core.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import { transact } from "../core/db/transact.ts";
import { refuseInput } from "../core/input.ts";
import { audited } from "./audited.ts";
import { hashNewPassword, hashSecret, PASSWORD_PROVIDER, parseEmail, parseRole, randomSecret } from "./credentials.ts";
import { endLinkFor } from "./issued.ts";
import { type Actor, requireRole } from "./roles.ts";
import { createUser, keepAnAdmin, lockedUser, lockUsers, resetPassword, setRole } from "./user-changes.ts";

export const INVITATION_DAYS = 3;
export const SIGN_IN_LINK_MINUTES = 15;
export const LINK_SPENT = "This link has been used, was withdrawn or has expired. Ask an admin for a new one.";

/** A one-time link: an invitation, a password reset, or a sign-in from the command line. */
export interface Invitation {
  id: string;
  /** invitation, reset or sign_in */
  kind: string;
  /** Null for the first admin, who gives an address. */
  email: string | null;
  role: string;
  createdBy: string;
  expiresAt: Date;
}

const JOIN = "/join/";

/** Returns the link's path. Only its hash is stored. An address has one link at a time. */
export async function storeInvitation(tx: Queryable, link: Omit<Invitation, "id" | "expiresAt">): Promise<string> {
  const secret = randomSecret();
  const now = new Date();
  const minutes = link.kind === "sign_in" ? SIGN_IN_LINK_MINUTES : INVITATION_DAYS * 24 * 60;
  const expiresAt = new Date(now.getTime() + minutes * 60_000);
  await tx.invitation.deleteMany({ where: { expiresAt: { lt: now } } });
  if (link.email) await endLinkFor(tx, link.createdBy, link.email, "a new link replaced it");
  await tx.invitation.create({ data: { ...link, hash: hashSecret(secret), expiresAt } });
  return JOIN + secret;
}

/** Returns the path of a one-time link that makes a new user. */
export async function invite({ db }: Core, actor: Actor, address: string, roleName: string): Promise<string> {
  requireRole(actor, "admin");
  const [email, role] = [parseEmail(address), parseRole(roleName)];
  return audited(db, { actor, role: "admin", action: "user.invite", subject: email, details: { role } }, async (tx) => {
    await lockUsers(tx);
    const user = await tx.user.findUnique({ where: { email } });
    if (user) {
      refuseInput(
        `${email} is already a user, with the ${user.role} role. To change that or reset their password, use Manage in the list of users.`,
      );
    }
    return storeInvitation(tx, { kind: "invitation", email, role, createdBy: actor.name });
  });
}

/** Returns the path of a one-time link by which a user chooses a new password. Nothing changes until it is used. */
export async function makeResetLink({ db }: Core, actor: Actor, address: string): Promise<string> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  return audited(db, { actor, role: "admin", action: "user.make_reset_link", subject: email }, async (tx) => {
    const { id: userId, role, invited } = await lockedUser(tx, email);
    // A password would let them in after the provider has stopped vouching for them.
    if (!invited && (await tx.credential.count({ where: { userId, providerId: PASSWORD_PROVIDER } })) === 0) {
      refuseInput(`${email} signs in through single sign-on, and has no password.`);
    }
    return storeInvitation(tx, { kind: "reset", email, role, createdBy: actor.name });
  });
}

/** Returns the path of a link that signs in with no password, code or provider. A role is given first, if one is named. */
export async function makeSignInLink(db: Database, actor: Actor, address: string, roleName?: string): Promise<string> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  const asked = roleName === undefined ? undefined : parseRole(roleName);
  return transact(db, async (tx) => {
    await lockUsers(tx);
    const user = await tx.user.findUnique({ where: { email } });
    const role = asked ?? parseRole(user?.role ?? refuseInput(`${email} is not a user. Add --role to make them one.`));
    if (!user) await createUser(tx, email, role);
    else if (role !== user.role) {
      await keepAnAdmin(tx, user);
      await setRole(tx, actor.name, user, role);
    }
    const details = { role, previousRole: user?.role };
    await recordAudit(tx, { actor: actor.name, action: "user.make_sign_in_link", subject: email, details });
    return storeInvitation(tx, { kind: "sign_in", email, role, createdBy: actor.name });
  });
}

export async function listInvitations({ db }: Core, actor: Actor): Promise<Invitation[]> {
  requireRole(actor, "admin");
  const where = { email: { not: null }, expiresAt: { gt: new Date() } };
  return db.invitation.findMany({ where, omit: { hash: true }, orderBy: { email: "asc" } });
}

export async function withdrawInvitation({ db }: Core, actor: Actor, address: string): Promise<void> {
  requireRole(actor, "admin");
  const email = parseEmail(address);
  await transact(db, async (tx) => {
    await lockUsers(tx);
    if ((await tx.invitation.count({ where: { email } })) === 0) refuseInput(`${email} has no open link.`);
    await endLinkFor(tx, actor.name, email, "it was withdrawn");
  });
}

/** Takes the link's secret, or its whole path. */
export function findInvitation(db: Queryable, secret: string): Promise<Invitation | null> {
  return db.invitation.findUnique({
    where: { hash: hashSecret(secret.replace(JOIN, "")), expiresAt: { gt: new Date() } },
    omit: { hash: true },
  });
}

const ACTIONS: Record<string, string> = { reset: "user.reset_password", sign_in: "user.use_sign_in_link" };

/** Uses the link up, and returns the address to sign in with. Without a password, none is set. */
export async function acceptInvitation(
  db: Database,
  secret: string,
  input: { email: string; password?: string },
): Promise<string> {
  const link = (await findInvitation(db, secret)) ?? refuseInput(LINK_SPENT);
  const email = link.email ?? parseEmail(input.email);
  const role = parseRole(link.role);
  const hash = input.password === undefined ? undefined : await hashNewPassword(input.password);
  const details = { role, [link.kind === "invitation" ? "invitedBy" : "linkMadeBy"]: link.createdBy };
  const action = ACTIONS[link.kind] ?? "user.join";
  await audited(db, { actor: { name: email, role }, role, action, subject: email, details }, async (tx) => {
    await lockUsers(tx);
    const { count } = await tx.invitation.deleteMany({ where: { id: link.id } });
    const late = link.email === null && (await tx.user.count({ where: { role: "admin" } })) > 0;
    if (count === 0 || late) refuseInput(LINK_SPENT);
    const existing = await tx.user.findUnique({ where: { email } });
    if (!existing && link.kind !== "invitation") refuseInput(LINK_SPENT);
    const user = existing ?? (await createUser(tx, email, role));
    if (hash) await resetPassword(tx, email, user, hash);
    if (link.email === null) await setRole(tx, email, user, role);
  });
  return email;
}
