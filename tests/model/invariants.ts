import { expect } from "vitest";
import type { Database } from "../../lib/core/db/client.ts";
import { matchesType } from "../../lib/stripe/event-types.ts";
import { compareMirror } from "../../lib/testing/demo/compare.ts";
import type { Simulator, StripeObject } from "../../lib/testing/simulator/index.ts";
import type { startShop } from "../support/shop.ts";
import { allowedStates, type Books, hasAccess } from "./books.ts";
import { FORWARDED, type Team } from "./handlers.ts";

/** Has PostgreSQL keep every overwrite of the mirror, so that one which a later read mends is still seen. */
export async function recordOverwrites(db: Database) {
  await db.$executeRaw`CREATE TABLE public.overwrites (before jsonb, after jsonb, revived boolean)`;
  await db.$executeRaw`
    CREATE FUNCTION public.record_overwrite() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO public.overwrites VALUES (OLD.data, NEW.data, OLD.deleted); RETURN NULL; END'`;
  await db.$executeRaw`
    CREATE TRIGGER record_overwrite AFTER UPDATE OF data ON hookledger.objects
    FOR EACH ROW WHEN (NOT NEW.deleted) EXECUTE FUNCTION public.record_overwrite()`;
}

export interface Outcome {
  db: Database;
  sim: Simulator;
  books: Books;
  team: Team;
  shop: Awaited<ReturnType<typeof startShop>>;
  hasGrace: boolean;
}

/** A few faults say as much as thousands, and print faster. */
function expectNone(claim: string, faults: unknown[]) {
  expect.soft(faults.slice(0, 10), `${claim} (${faults.length} against)`).toEqual([]);
}

async function checkLedger({ db, sim }: Outcome) {
  const rows = await db.event.findMany({ select: { id: true, state: true } });
  const states = new Map(rows.map(({ id, state }) => [id, state]));
  expectNone(
    "every event is in the ledger and processed",
    sim.events.flatMap(({ id, type }) => (states.get(id) === "processed" ? [] : `${id} ${type} ${states.get(id)}`)),
  );
  expect.soft(rows.length, "one row for each event").toBe(sim.events.length);
  expectNone("every task is done", await db.task.findMany({ where: { state: { not: "done" } } }));
  expectNone("no read is left, or dead", await db.$queryRaw`SELECT object_key, error FROM hookledger.syncs`);
}

async function checkMirror({ db, sim }: Outcome) {
  expectNone("the mirror equals Stripe", (await compareMirror(sim, { db })).disagreements);
  const overwrites = await db.$queryRaw<{ before: StripeObject; after: StripeObject; revived: boolean }[]>`
    SELECT * FROM public.overwrites`;
  expectNone(
    "no object went back to an older state",
    overwrites
      .filter(({ before, after, revived }) => revived || sim.isOlder(after, before))
      .map(({ after }) => after.id),
  );
}

async function checkSubscriptions({ db, sim, team, shop, hasGrace }: Outcome) {
  const rows = await db.$queryRaw<{ id: string; status: string; access: boolean }[]>`
    SELECT subscription_id AS id, status, has_access AS access FROM hookledger.subscription_access`;
  const byId = new Map(rows.map((row) => [row.id, row]));
  const subscriptions = sim.all("subscription");
  const wrong = (seen: (id: string) => unknown, wanted = (status: string): unknown => status) =>
    subscriptions.flatMap(({ id, status }) => (seen(id) === wanted(status) ? [] : `${id} is ${status}: ${seen(id)}`));
  expect.soft(rows.length, "one row of access for each subscription").toBe(subscriptions.length);
  expectNone(
    "access follows the status",
    wrong(
      (id) => byId.get(id)?.access,
      (status) => hasAccess(status, hasGrace),
    ),
  );
  expectNone(
    "a handler's last write is current",
    wrong((id) => team.plans[id]),
  );
  expectNone(
    "the last that the destination heard is current",
    wrong((id) => shop.statuses[id]),
  );
  const heard = new Set(shop.events.map(({ id }) => id));
  expectNone(
    "the destination got every event",
    sim.events.filter(({ id, type }) => matchesType(FORWARDED, type) && !heard.has(id)).map(({ id }) => id),
  );
}

async function checkSales({ db, books, team }: Outcome) {
  const rows = await db.fulfillment.findMany({ select: { id: true, state: true } });
  const states = new Map(rows.map(({ id, state }) => [id, state]));
  expect.soft(rows.length, "one fulfilment for each sale").toBe(books.sales.length);
  expectNone(
    "fulfilments match the books",
    books.sales.flatMap((sale) => {
      const state = states.get(sale.id) ?? "missing";
      return allowedStates(sale).includes(state) ? [] : { ...sale, state };
    }),
  );
  expectNone(
    "what is good shipped, what was taken back after shipping was reversed, and nothing else happened",
    books.sales.flatMap((sale) => {
      const state = states.get(sale.id);
      const [shipped, reversed] = ["fulfilled", "reversed"].map((word) => team.effects.has(`${word} ${sale.id}`));
      if (state === "fulfilled") return shipped && (!reversed || sale.dispute) ? [] : { ...sale, shipped, reversed };
      return (state === "reversed" ? reversed : !shipped && !reversed) ? [] : { ...sale, state, shipped, reversed };
    }),
  );
}

async function checkEffects({ db, sim, team }: Outcome) {
  const paid = new Set(sim.all("invoice").flatMap(({ id, status }) => (status === "paid" ? `receipt ${id}` : [])));
  const receipts = [...team.effects.keys()].filter((key) => key.startsWith("receipt"));
  expectNone("each paid invoice, and no other, has a receipt", [
    ...[...paid].filter((key) => !team.effects.has(key)),
    ...receipts.filter((key) => !paid.has(key)),
  ]);
  expectNone(
    "an effect that ran again had its first input and idempotency key",
    [...team.effects.values()].filter((calls) => new Set(calls.map((call) => JSON.stringify(call))).size > 1),
  );
  const cutOff = await db.$queryRaw<{ key: string; count: number }[]>`
    SELECT e.key, count(*)::int FROM hookledger.effects e
    JOIN hookledger.tasks last ON last.id = e.task_id
    JOIN hookledger.tasks t ON (t.object_key, t.consumer) = (last.object_key, last.consumer)
    JOIN hookledger.attempts a ON a.task_id = t.id AND a.error_code IN ('cut_off', 'timed_out')
    GROUP BY e.key`;
  const excused = new Map(cutOff.map(({ key, count }) => [key, count]));
  expectNone(
    "an effect ran again only after an attempt that was cut off",
    [...team.effects].filter(([key, calls]) => calls.length > 1 + (excused.get(key) ?? 0)).map(([key]) => key),
  );
}

/** Everything that must hold once the work has settled, whatever happened on the way. */
export async function checkInvariants(outcome: Outcome) {
  for (const check of [checkLedger, checkMirror, checkSubscriptions, checkSales, checkEffects]) await check(outcome);
}
