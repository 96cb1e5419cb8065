import { HookledgerError } from "../core/errors.ts";

/** Each role can do all that the ones before it can. */
export const ROLES = ["support", "engineer", "admin"] as const;
export type Role = (typeof ROLES)[number];

/** Whoever acts: a signed-in user, an API token, the command line or the schedule. */
export interface Actor {
  name: string;
  role: Role;
}

export function hasRole(actor: Actor, needed: Role): boolean {
  return ROLES.indexOf(actor.role) >= ROLES.indexOf(needed);
}

export function requireRole(actor: Actor, needed: Role): void {
  if (hasRole(actor, needed)) return;
  throw new HookledgerError("forbidden", `This needs the ${needed} role. Yours is ${actor.role}.`, { permanent: true });
}
