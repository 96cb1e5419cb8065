import { signIn } from "../../lib/auth/sessions.ts";
import { addUser } from "../../lib/auth/users.ts";
import { startSystem } from "../support/system.ts";

export const admin = { name: "admin@example.com", role: "admin" } as const;
export const password = "correct horse battery";
export const secretOf = (link) => link.split("/").at(-1);
export const from = (address) => new Headers({ "x-forwarded-for": address });

/** What a browser sends after this answer. */
export function cookiesOf(answer: Headers) {
  const pairs = answer.getSetCookie().map((cookie) => cookie.split(";")[0]?.split(/=(.*)/) as [string, string]);
  const kept = [...new Map(pairs)].filter(([, value]) => value);
  return new Headers({ cookie: kept.map(([name, value]) => `${name}=${value}`).join("; ") });
}

export async function session(instance, email, secret = password) {
  return cookiesOf(await signIn(instance, email, secret, new Headers()));
}

export async function withUsers(...roles) {
  const system = await startSystem();
  for (const role of roles) await addUser(system.instance.db, admin, { email: `${role}@example.com`, role, password });
  return system;
}

/** The audit entries of one action, oldest first. */
export function audit({ db }, action) {
  const select = { actor: true, subject: true, details: true };
  return db.auditEntry.findMany({ where: { action }, select, orderBy: { id: "asc" } });
}
