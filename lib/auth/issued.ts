import { recordAudit } from "../core/audit.ts";
import type { Queryable } from "../core/db/client.ts";
import { hasRole, type Role } from "./roles.ts";

/** The tokens and links that still work because of one user: those that they made, and the link that is for them. */
export interface Issued {
  tokens: { id: string; name: string; ending: string; role: string }[];
  links: { id: string; kind: string; email: string | null }[];
}

const LINK_NAMES: Record<string, string> = { invitation: "invitation", reset: "reset link", sign_in: "sign-in link" };

export function linkName(kind: string): string {
  return LINK_NAMES[kind] ?? "link";
}

/** Reads all that works now, and gives the function that picks one user's. */
export async function issuedByEach(db: Queryable): Promise<(email: string) => Issued> {
  const tokens = await db.apiToken.findMany({
    where: { revokedAt: null },
    omit: { hash: true },
    orderBy: { createdAt: "asc" },
  });
  const links = await db.invitation.findMany({
    where: { expiresAt: { gt: new Date() } },
    omit: { hash: true },
    orderBy: { email: "asc" },
  });
  return (email) => ({
    tokens: tokens.filter(({ createdBy }) => createdBy === email),
    links: links.filter((link) => link.createdBy === email || link.email === email),
  });
}

export async function issuedBy(db: Queryable, email: string): Promise<Issued> {
  return (await issuedByEach(db))(email);
}

/** A user has seen what they made, so whatever could do more than their new role ends. So does a link that is for them. */
export function endedByRole({ tokens, links }: Issued, email: string, role: Role): Issued {
  return {
    tokens: tokens.filter((token) => !hasRole({ role }, token.role as Role)),
    links: links.filter((link) => role !== "admin" || link.email === email),
  };
}

/** Such as `the token “shop” (hl_…a1b2) and the invitation for ada@example.com`. Empty when there is none. */
export function issuedInWords({ tokens, links }: Issued): string {
  return new Intl.ListFormat("en-GB").format([
    ...tokens.map(({ name, ending }) => `the token “${name}” (hl_…${ending})`),
    ...links.map(({ kind, email }) => `the ${linkName(kind)} for ${email}`),
  ]);
}

/** Ends these, with an audit entry for each. */
export async function endIssued(tx: Queryable, actor: string, issued: Partial<Issued>, because: string): Promise<void> {
  for (const { id, name, ending, role } of issued.tokens ?? []) {
    await tx.apiToken.updateMany({ where: { id, revokedAt: null }, data: { revokedAt: new Date() } });
    await recordAudit(tx, { actor, action: "token.revoke", subject: name, details: { ending, role, because } });
  }
  for (const { id, kind, email } of issued.links ?? []) {
    await tx.invitation.deleteMany({ where: { id } });
    await recordAudit(tx, { actor, action: "user.end_link", subject: email ?? undefined, details: { kind, because } });
  }
}

export async function endLinkFor(tx: Queryable, actor: string, email: string, because: string): Promise<void> {
  const { links } = await issuedBy(tx, email);
  await endIssued(tx, actor, { links: links.filter((link) => link.email === email) }, because);
  await tx.invitation.deleteMany({ where: { email } });
}
