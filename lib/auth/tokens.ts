import type { Core } from "../core/core.ts";
import type { Database } from "../core/db/client.ts";
import { storable } from "../core/db/json.ts";
import { parseInput, refuseInput, typedText } from "../core/input.ts";
import { audited } from "./audited.ts";
import { hashSecret, parseRole, randomSecret } from "./credentials.ts";
import { type Actor, requireRole, TOKEN_ROLES } from "./roles.ts";

/** A busy client should not cause a write with every request. */
const LAST_USE_PRECISION_MS = 60_000;

export interface TokenRow {
  id: string;
  name: string;
  ending: string;
  role: string;
  createdBy: string;
  createdAt: Date;
  lastUsedAt: Date | null;
  revokedAt: Date | null;
}

/** Returns the token, which can never be shown again. */
export async function createToken(
  { db }: Core,
  actor: Actor,
  input: { name: string; role: string },
): Promise<{ id: string; token: string }> {
  requireRole(actor, "admin");
  const [name, role] = [parseInput(typedText("name", 60), input.name), parseRole(input.role, TOKEN_ROLES)];
  const token = `hl_${randomSecret()}`;
  const data = { name, role, hash: hashSecret(token), ending: token.slice(-4), createdBy: actor.name };
  const details = { role, ending: data.ending };
  const { id } = await audited(db, { actor, role: "admin", action: "token.create", subject: name, details }, (tx) =>
    tx.apiToken.create({ data }),
  );
  return { id, token };
}

export async function listTokens({ db }: Core, actor: Actor): Promise<TokenRow[]> {
  requireRole(actor, "admin");
  return db.apiToken.findMany({
    omit: { hash: true },
    orderBy: [{ revokedAt: { sort: "desc", nulls: "first" } }, { createdAt: "desc" }],
  });
}

export async function revokeToken({ db }: Core, actor: Actor, id: string): Promise<void> {
  requireRole(actor, "admin");
  const where = { id: storable(id), revokedAt: null };
  const { name, ending } = (await db.apiToken.findUnique({ where })) ?? refuseInput("That token is already revoked.");
  await audited(db, { actor, role: "admin", action: "token.revoke", subject: name, details: { ending } }, (tx) =>
    tx.apiToken.updateMany({ where, data: { revokedAt: new Date() } }),
  );
}

export interface Bearer {
  tokenId: string;
  actor: Actor;
}

/** Who a bearer token stands for, or null if it is unknown or revoked. A name that two tokens share gets the token's ending. */
export async function findToken(db: Database, token: string): Promise<Bearer | null> {
  const [found] = await db.$queryRaw<
    (Pick<TokenRow, "id" | "name" | "ending" | "role" | "lastUsedAt"> & { isShared: boolean })[]
  >`
    SELECT id, name, ending, role, last_used_at AS "lastUsedAt",
      EXISTS (SELECT FROM hookledger.api_tokens other WHERE lower(other.name) = lower(t.name) AND other.id <> t.id) AS "isShared"
    FROM hookledger.api_tokens t WHERE hash = ${hashSecret(token.trim())} AND revoked_at IS NULL`;
  if (!found) return null;
  if (Date.now() - (found.lastUsedAt?.getTime() ?? 0) > LAST_USE_PRECISION_MS) {
    await db.apiToken.update({ where: { id: found.id }, data: { lastUsedAt: new Date() } });
  }
  const name = found.isShared ? `token ${found.name} (hl_…${found.ending})` : `token ${found.name}`;
  return { tokenId: found.id, actor: { name, role: parseRole(found.role, TOKEN_ROLES) } };
}

export async function actorForToken(db: Database, token: string): Promise<Actor | null> {
  return (await findToken(db, token))?.actor ?? null;
}
