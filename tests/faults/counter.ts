import { expect } from "vitest";
import type { Database } from "../../lib/core/db/client.ts";
import type { Team } from "../model/handlers.ts";

/** The team's own tables. They have no unique key, so only `within` stands between a retry and a second increment. */
export async function createCounter(db: Database) {
  await db.$executeRaw`CREATE TABLE public.counter AS SELECT 0 AS purchases`;
  await db.$executeRaw`CREATE TABLE public.counted (id text)`;
}

export async function readCounter(db: Database) {
  return (await db.$queryRaw<[{ purchases: number }]>`SELECT purchases FROM public.counter`)[0].purchases;
}

/** The purchases are those that the shipping handler told the team's other system of, which the books have checked. */
export async function checkCounter(db: Database, team: Team) {
  const purchases = new Set(
    [...team.effects.keys()].flatMap((key) => /^(?:fulfilled|reversed) (.+)/.exec(key)?.[1] ?? []),
  );
  const counted = await db.$queryRaw<{ id: string }[]>`SELECT id FROM public.counted`;
  expect(counted.map(({ id }) => id).sort(), "each purchase is counted once").toEqual([...purchases].sort());
  expect(await readCounter(db), "the counter is exactly right").toBe(purchases.size);
}
