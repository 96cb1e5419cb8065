import { createHash, randomBytes, randomUUID } from "node:crypto";
import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import type { Queryable } from "../core/db/client.ts";
import { parseInput } from "../core/input.ts";
import { ROLES, type Role } from "./roles.ts";

export const PASSWORD_LENGTH = { min: 12, max: 128 } as const;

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

export function parseRole(text: string): Role {
  return parseInput(z.enum(ROLES, `The role is one of ${ROLES.join(", ")}.`), text.trim().toLowerCase());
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

/** Makes the user, or gives an existing one this role and password. Either way no earlier session or link works. */
export async function saveCredentials(tx: Queryable, email: string, role: Role, passwordHash: string): Promise<void> {
  const { id: userId } = await tx.user.upsert({
    where: { email },
    create: { id: randomUUID(), email, name: email, role },
    update: { role },
  });
  await tx.session.deleteMany({ where: { userId } });
  await tx.invitation.deleteMany({ where: { OR: [{ email }, ...(role === "admin" ? [{ email: null }] : [])] } });
  await tx.credential.upsert({
    where: { id: userId },
    create: { id: userId, userId, accountId: userId, providerId: "credential", password: passwordHash },
    update: { password: passwordHash },
  });
}
