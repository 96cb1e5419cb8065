import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import type { Database } from "../../lib/core/db/client.ts";
import { matchesType } from "../../lib/stripe/event-types.ts";
import { compareMirror } from "../../lib/testing/demo/compare.ts";
import type { Simulator, StripeObject } from "../../lib/testing/simulator/index.ts";
import type { startShop } from "../support/shop.ts";
import type { Books } from "./books.ts";
import { FORWARDED, type Team } from "./handlers.ts";
import { allowedStates } from "./sales.ts";

/** Has PostgreSQL keep every overwrite of the mirror, so that one which a later read mends is still seen. */
export async function recordOverwrites(db: Database) {
  await db.$executeRaw`CREATE TABLE hookledger.overwrites (before jsonb, after jsonb, revived boolean)`;
  await db.$executeRaw`
    CREATE FUNCTION hookledger.record_overwrite() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN INSERT INTO hookledger.overwrites VALUES (OLD.data, NEW.data, OLD.deleted); RETURN NULL; END'`;
  await db.$executeRaw`
    CREATE TRIGGER record_overwrite AFTER UPDATE OF data ON hookledger.objects
    FOR EACH ROW WHEN (NOT NEW.deleted AND NEW.type NOT LIKE 'entitlements%') EXECUTE FUNCTION hookledger.record_overwrite()`;
}

export interface Outcome {
  db: Database;
  sim: Simulator;
  books: Books;
  team: Team;
  shop: Awaited<ReturnType<typeof startShop>>;
  /** A restore has made it forget effects, and what it had shipped. */
  wasRestored?: boolean;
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

async function checkMirror({ db, sim, books }: Outcome) {
  const theirs = await db.mirroredObject.findMany({ where: { customerId: { in: [...books.erased] } } });
  const erased = new Set(theirs.map(({ id }) => id));
  const { disagreements } = await compareMirror(sim, { db });
  expectNone("the mirror equals Stripe", [
    ...disagreements.filter((sentence) => !erased.has(sentence.split(" ")[0])),
    ...theirs.filter(({ id, status }) => status && sim.get(id) && status !== sim.get(id).status).map(({ id }) => id),
  ]);
  for (const id of books.erased) {
    const email = `%${sim.history(id)[0].email}%`;
    expectNone(
      "an erased customer's address is nowhere",
      await db.$queryRaw`
      SELECT id FROM hookledger.objects o WHERE o::text LIKE ${email} UNION SELECT id FROM hookledger.events e WHERE e::text LIKE ${email}`,
    );
  }
  const overwrites = await db.$queryRaw<{ before: StripeObject; after: StripeObject; revived: boolean }[]>`
    SELECT * FROM hookledger.overwrites`;
  expectNone(
    "no object went back to an older state",
    overwrites
      .filter(({ before, after, revived }) => !erased.has(after.id) && (revived || sim.isOlder(after, before)))
      .map(({ after }) => after.id),
  );
}

async function checkSubscriptions({ db, sim, team, shop, books }: Outcome) {
  const rows = await db.$queryRaw<{ id: string; status: string; access: boolean }[]>`
    SELECT subscription_id AS id, status, has_access AS access FROM hookledger.subscription_access`;
  const byId = new Map(rows.map((row) => [row.id, row]));
  const subscriptions = sim.all("subscription");
  const wrong = (seen: (id: string) => unknown, wanted = (id: string): unknown => sim.get(id).status) =>
    subscriptions.flatMap(({ id, status }) => (seen(id) === wanted(id) ? [] : `${id} is ${status}: ${seen(id)}`));
  expect.soft(rows.length, "one row of access for each subscription").toBe(subscriptions.length);
  expectNone(
    "access follows the status",
    wrong((id) => byId.get(id)?.access, books.subscribers.givesAccess),
  );
  expectNone(
    "a handler's last write is current",
    wrong((id) => team.rows[id]),
  );
  // A new object gets no correction while its own event is to be expected, and Stripe made none at all for some.
  const announced = new Set(sim.events.map(({ data }) => data.object.id));
  expectNone(
    "the last that the destination heard is current",
    wrong((id) => shop.statuses[id] ?? (announced.has(id) ? undefined : sim.get(id).status)),
  );
  const heard = new Set(shop.events.map(({ id }) => id));
  expectNone(
    "the destination got every event",
    sim.events.filter(({ id, type }) => matchesType(FORWARDED, type) && !heard.has(id)).map(({ id }) => id),
  );
}

async function checkCustomers({ db, books: { subscribers }, team }: Outcome) {
  const answers = new Map((await db.customerAccess.findMany()).map((row) => [row.customerId, row]));
  expectNone(
    "a customer's access follows all their subscriptions, and names one that gives it",
    subscribers.all().flatMap((id) => {
      const [row, { hasAccess }] = [answers.get(id), subscribers.stateOf(id)];
      return row?.hasAccess === hasAccess && subscribers.givesAccess(row.subscriptionId) === hasAccess
        ? []
        : { id, hasAccess, row };
    }),
  );
  expectNone(
    "a customer handler's last write is their whole state",
    subscribers.all().flatMap((id) => {
      const [written, wanted] = [team.rows[id], subscribers.stateOf(id)];
      return isDeepStrictEqual(written, wanted) ? [] : { id, written, wanted };
    }),
  );
  expectNone(
    "nobody who had access all along was ever denied it",
    [...subscribers.unbroken].filter((id) => team.everDenied.has(id)),
  );
}

async function checkSales({ db, books, team, wasRestored }: Outcome) {
  const rows = new Map((await db.fulfillment.findMany()).map((row) => [row.id, row]));
  const sold = new Set(books.sales.map(({ id }) => id));
  const sales = books.sales.map((sale) => ({ ...sale, state: rows.get(sale.id)?.state ?? "missing" }));
  expectNone(
    "no fulfilment is without a sale",
    [...rows.keys()].filter((id) => !sold.has(id)),
  );
  expectNone(
    "fulfilments match the books",
    sales.filter((sale) => !allowedStates({ ...sale, neverGood: sale.neverGood && !wasRestored }).includes(sale.state)),
  );
  expectNone(
    "what was paid, refunded and is owed matches the books, here and in the handler's last write",
    sales.flatMap(({ id, state, paid, refunded, owed, isHistory }) => {
      const [row, wanted] = [rows.get(id), { state, paid, refunded, owed }];
      if (!row) return [];
      const kept = {
        state,
        paid: Number(row.amountPaid),
        refunded: Number(row.amountRefunded),
        owed: Number(row.amountOwed),
      };
      const written = !isHistory && (state === "fulfilled" || state === "reversed") ? team.rows[id] : wanted;
      return [kept, written].every((one) => isDeepStrictEqual(one, wanted)) ? [] : { id, wanted, kept, written };
    }),
  );
  expectNone(
    "what is good shipped, what was taken back after shipping was reversed, and nothing else happened",
    sales.flatMap((sale) => {
      const [shipped, reversed] = ["fulfilled", "reversed"].map((word) => team.effects.has(`${word} ${sale.id}`));
      const isRight = { fulfilled: shipped && (!reversed || Boolean(sale.wasTakenBack)), reversed }[
        sale.isHistory ? "" : sale.state
      ];
      return (isRight ?? (!shipped && !reversed)) ? [] : { ...sale, shipped, reversed };
    }),
  );
}

async function checkEffects({ db, sim, team, wasRestored }: Outcome) {
  const paid = new Set(
    sim.events.flatMap(({ type, data }) => (type === "invoice.paid" ? `receipt ${data.object.id}` : [])),
  );
  const receipts = [...team.effects.keys()].filter((key) => key.startsWith("receipt"));
  expectNone("each paid invoice, and no other, has a receipt", [
    ...[...paid].filter((key) => !team.effects.has(key)),
    ...receipts.filter((key) => !paid.has(key)),
  ]);
  if (wasRestored) return;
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
  for (const check of [checkLedger, checkMirror, checkSubscriptions, checkCustomers, checkSales, checkEffects])
    await check(outcome);
}
