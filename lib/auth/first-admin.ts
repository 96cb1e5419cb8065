import { consoleAddress } from "../core/settings/address.ts";
import type { SignInContext } from "./better-auth.ts";
import { storeInvitation } from "./invitations.ts";

/**
 * A one-time link that makes its holder the first admin, or null once there is one.
 * Each process may print its own: using any of them ends them all.
 */
export async function firstAdminLink({ db, settings }: SignInContext): Promise<string | null> {
  if ((await db.user.count({ where: { role: "admin" } })) > 0) return null;
  const path = await storeInvitation(db, { kind: "invitation", email: null, role: "admin", createdBy: "first start" });
  return `${consoleAddress(settings.server)}${path}`;
}
