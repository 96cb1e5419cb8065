import { createHash, randomBytes } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import type { Queryable } from "../core/db/client.ts";
import { parseInput } from "../core/input.ts";
import { ROLES, type Role } from "./roles.ts";

export const PASSWORD_LENGTH = { min: 12, max: 128 } as const;
/** What Better Auth calls a password among a user's credentials. */
export const PASSWORD_PROVIDER = "credential";

const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, "An e-mail address has at most 254 characters.")
  .pipe(z.email("Give an e-mail address such as name@example.com."));

const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use a password of ${PASSWORD_LENGTH.min} characters or more.`)
  .max(PASSWORD_LENGTH.max, `Use a password of at most ${PASSWORD_LENGTH.max} characters.`);

export function parseEmail(text: string): string {
  return parseInput(emailSchema, text);
}

export function parseRole(text: string, roles: readonly Role[] = ROLES): Role {
  return parseInput(z.enum(roles, `The role is one of ${roles.join(", ")}.`), text.trim().toLowerCase());
}

export function hashNewPassword(password: string): Promise<string> {
  return hashPassword(parseInput(passwordSchema, password));
}

export function randomSecret(): string {
  return randomBytes(24).toString("hex");
}

/** A secret from `randomSecret` cannot be guessed, so a fast hash protects it. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export async function savePassword(tx: Queryable, userId: string, password: string): Promise<void> {
  await tx.credential.upsert({
    where: { id: userId },
    create: { id: userId, userId, accountId: userId, providerId: PASSWORD_PROVIDER, password },
    update: { password },
  });
}
