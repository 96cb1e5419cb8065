import { randomUUID } from "node:crypto";
import { recordAudit } from "../core/audit.ts";
import type { Database, Queryable } from "../core/db/client.ts";
import type { User } from "../core/db/generated/client.ts";
import { transact } from "../core/db/transact.ts";
import { hasRole, type Role } from "./roles.ts";
import type { Identity, SsoRefusal } from "./sso-identity.ts";
import { createUser, endSessionsOf, lockUsers, setRole } from "./user-changes.ts";

/** Also the last part of the address that the provider sends people back to. */
export const SSO_PROVIDER = "sso";
const ACTOR = "single sign-on";

function higherOf(given: Role, groupRole: Role | null): Role {
  return groupRole && hasRole({ role: groupRole }, given) ? groupRole : given;
}

async function join(tx: Queryable, { email, isInDomain, groupRole }: Identity): Promise<User | null> {
  const invitation = await tx.invitation.findFirst({
    where: { email, kind: "invitation", expiresAt: { gt: new Date() } },
  });
  if (!invitation && !isInDomain && !groupRole) return null;
  const role = higherOf((invitation?.role ?? "support") as Role, groupRole);
  await tx.invitation.deleteMany({ where: { email } });
  const { id } = await createUser(tx, email, role);
  const details = invitation ? { role, invitedBy: invitation.createdBy } : { role, by: groupRole ? "group" : "domain" };
  await recordAudit(tx, { actor: email, action: "user.join", subject: email, details });
  return tx.user.update({ where: { id }, data: { invited: invitation !== null, groupRole } });
}

async function changeRoleByGroups(tx: Queryable, user: User, role: Role, groupRole: Role | null): Promise<void> {
  await tx.user.update({ where: { id: user.id }, data: { groupRole } });
  if (role === user.role) return;
  const details = { role, previousRole: user.role };
  await recordAudit(tx, { actor: ACTOR, action: "user.change_role", subject: user.email, details });
  await setRole(tx, ACTOR, user, role);
}

/** A role that a group gave goes with the group. One that an admin gave stays. False if they may no longer come in. */
async function readmit(tx: Queryable, user: User, { isInDomain, groupRole }: Identity): Promise<boolean> {
  const isAllowed = user.invited || isInDomain || groupRole !== null;
  const given = isAllowed && user.role !== user.groupRole ? (user.role as Role) : "support";
  await changeRoleByGroups(tx, user, higherOf(given, groupRole), groupRole);
  if (!isAllowed) await endSessionsOf(tx, user.id);
  return isAllowed;
}

/**
 * Decides whether someone whom the provider vouches for may come in, and makes or updates their user. Being known to
 * the provider is not enough: it takes an invitation, an allowed domain or a group.
 */
export function admit(db: Database, identity: Identity): Promise<SsoRefusal | null> {
  const { accountId, email } = identity;
  const providerId = SSO_PROVIDER;
  return transact(db, async (tx) => {
    await lockUsers(tx);
    const linked = await tx.user.findFirst({ where: { credentials: { some: { providerId, accountId } } } });
    if (linked) return (await readmit(tx, linked, identity)) ? null : "not_invited";

    const known = await tx.user.findUnique({ where: { email } });
    // An address that has passed to someone new must not bring them its last holder's role.
    const sameIssuer = { startsWith: accountId.slice(0, accountId.indexOf(" ") + 1) };
    if (known && (await tx.credential.count({ where: { userId: known.id, providerId, accountId: sameIssuer } })) > 0)
      return "other_account";
    const user = known ? (await readmit(tx, known, identity)) && known : await join(tx, identity);
    if (!user) return "not_invited";
    await tx.credential.create({ data: { id: randomUUID(), userId: user.id, providerId, accountId } });
    return null;
  });
}
