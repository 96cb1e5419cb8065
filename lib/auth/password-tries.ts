import type { Queryable } from "../core/db/client.ts";
import { fingerprint } from "../core/fingerprint.ts";

const WINDOW_MINUTES = 15;
/**
 * The tight limit is per pair, so that a stranger cannot lock a user out with a few tries.
 * The one per e-mail address holds even when the client's address is forged.
 */
const LIMITS = { pair: 10, email: 50, address: 100 };

export const TOO_MANY_TRIES = `Too many wrong passwords. Try again in ${WINDOW_MINUTES} minutes.`;

/** The nearest proxy writes the last entry, and some add the client's port. The client can write the others. */
export function clientAddress(headers: Headers | undefined): string | undefined {
  const last = headers?.get("x-forwarded-for")?.split(",").at(-1)?.trim();
  return last?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2").slice(0, 45);
}

function whoTries(email: string, headers?: Headers): { email: string; address: string } {
  return { email: fingerprint([email.trim().toLowerCase()], 32), address: fingerprint([clientAddress(headers)], 32) };
}

/** Counts the try before the password is checked, so that tries made side by side cannot all slip under the limit. */
export async function allowPasswordTry(db: Queryable, email: string, headers: Headers | undefined): Promise<boolean> {
  const who = whoTries(email, headers);
  await db.$executeRaw`DELETE FROM hookledger.password_tries WHERE at < now() - ${WINDOW_MINUTES} * interval '1 minute'`;
  const { id } = await db.passwordTry.create({ data: who });
  const [tries] = await db.$queryRaw<{ allowed: boolean }[]>`
    SELECT count(*) FILTER (WHERE email = ${who.email} AND address = ${who.address}) <= ${LIMITS.pair}
       AND count(*) FILTER (WHERE email = ${who.email}) <= ${LIMITS.email}
       AND count(*) FILTER (WHERE address = ${who.address}) <= ${LIMITS.address} AS allowed
    FROM hookledger.password_tries WHERE email = ${who.email} OR address = ${who.address}`;
  if (tries?.allowed) return true;
  await db.passwordTry.deleteMany({ where: { id } });
  return false;
}

export async function forgetPasswordTries(db: Queryable, email: string, headers: Headers | undefined): Promise<void> {
  await db.passwordTry.deleteMany({ where: whoTries(email, headers) });
}

/** Guesses at an old password say nothing of a new one. */
export async function forgetTriesFromAnywhere(db: Queryable, email: string): Promise<void> {
  await db.passwordTry.deleteMany({ where: { email: whoTries(email).email } });
}
