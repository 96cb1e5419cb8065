import { HookledgerError } from "../core/errors.ts";

/** A user's roles. Each can do all that the ones before it can. */
export const ROLES = ["support", "engineer", "admin"] as const;
/** A token can also stand for the team's own app, which asks only for access and for its success page. */
export const TOKEN_ROLES = ["app", ...ROLES] as const;
export type Role = (typeof TOKEN_ROLES)[number];

/** Whoever acts: a signed-in user, an API token, the command line or the schedule. */
export interface Actor {
  name: string;
  role: Role;
}

export function hasRole({ role }: Pick<Actor, "role">, needed: Role): boolean {
  return TOKEN_ROLES.indexOf(role) >= TOKEN_ROLES.indexOf(needed);
}

export function requireRole(actor: Actor, needed: Role): void {
  if (hasRole(actor, needed)) return;
  throw new HookledgerError("forbidden", `This needs the ${needed} role. Yours is ${actor.role}.`, { permanent: true });
}
