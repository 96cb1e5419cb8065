import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../lib/core/db/client.ts";
import { fromDrizzle, fromPg, fromPrisma, onEvent } from "../../lib/index.ts";
import { settleEffect } from "../../lib/pipeline/failures/unknown-effects.ts";
import { startRuns } from "../runs/support.ts";
import { restoreInto } from "../support/copies.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { gate } from "../support/gate.ts";
import { hasPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { query } from "../support/postgres.ts";
import { drain, engineer } from "../support/system.ts";

function openPool(connectionString: string) {
  const pool = new pg.Pool({ connectionString }).on("error", () => {});
  onTestFinished(() => pool.end());
  return pool;
}

/** Each client, and how it runs a statement in its transaction. */
const CLIENTS = {
  pg: (url) => ({ db: fromPg(openPool(url)), run: (tx, text) => tx.query(text) }),
  Drizzle: (url) => ({ db: fromDrizzle(drizzle(openPool(url))), run: (tx, text) => tx.execute(sql.raw(text)) }),
  Prisma(connectionString) {
    const { db, close } = connect({ connectionString });
    onTestFinished(close);
    return { db: fromPrisma(db), run: (tx, text) => tx.$executeRawUnsafe(text) };
  },
};

/** A handler that counts new customers in a table of the team's. A test replaces parts of `app` as it goes. */
async function startCounting(client = CLIENTS.pg, { options = {}, env = {} } = {}) {
  const app = {
    team: undefined,
    results: [],
    keyOf: (customer) => customer.id,
    after: (_tx): unknown => undefined,
    async count(input, tx) {
      await app.team.run(tx, "UPDATE counter SET n = n + 1");
      await app.after(tx);
      return { counted: input };
    },
    async handle({ current, within }) {
      app.results.push(await within(app.team.db).once(app.keyOf(current), current.id, app.count));
    },
  };
  const configOf = (name, more = {}) => ({
    handlers: [onEvent("customer.created", name, (context) => app.handle(context), { ...options, ...more })],
  });
  const system = await startRuns({ config: configOf("count"), env });
  const url = system.env.DATABASE_URL;
  await query(url, "CREATE TABLE counter AS SELECT 0 AS n");
  app.team = client(url);
  const counted = async () => (await system.db.$queryRaw`SELECT n FROM counter`)[0].n;
  const errors = async () => (await system.db.attempt.findMany({ orderBy: { id: "asc" } })).map((it) => it.errorCode);

  /** Starts a customer's task, and stops it between its write and its commit. */
  async function stopMidway() {
    const midway = gate();
    app.after = () => (midway.isReached ? undefined : midway.pass());
    const customer = system.business.createCustomer();
    await system.endpoint.deliver();
    const working = drain(system.instance);
    await midway.reached;
    return { customer, resume: () => Promise.resolve(midway.open()).then(() => working) };
  }
  return Object.assign(system, { app, url, configOf, counted, errors, stopMidway });
}

describe.skipIf(!hasPostgres)("within(db)", () => {
  describe.each(Object.entries(CLIENTS))("%s", (_, client) => {
    test("commits the key with the writes, or neither, and gives the stored result ever after", async () => {
      const system = await startCounting(client);
      const { app } = system;
      const mishaps = [
        () => Promise.reject(new Error("A bug")),
        (tx) => app.team.run(tx, "SELECT pg_terminate_backend(pg_backend_pid())"),
      ];
      app.after = (tx) => mishaps.shift()?.(tx);
      app.keyOf = () => "it's \\ $1";
      const first = system.business.createCustomer();
      await system.deliver();
      system.business.createCustomer();
      await system.deliver();

      expect(await system.errors()).toEqual(["error", "error", null, null]);
      expect(await system.counted()).toBe(1);
      expect(app.results).toEqual([{ counted: first.id }, { counted: first.id }]);
    });

    test("refuses a client on another database, even on a copy that holds the task's lease", async () => {
      const system = await startCounting(client, { options: { attempts: 2 } });
      const [empty, copy] = await Promise.all([1, 2].map(() => createTestDatabase({ empty: true })));
      onTestFinished(async () => void (await Promise.all([empty.drop(), copy.drop()])));
      const [handle, teams] = [system.app.handle, [client(copy.url), client(empty.url)]];
      system.app.handle = (context) => {
        if (teams.length === 2) restoreInto(system.url, copy.url);
        system.app.team = teams.shift();
        return handle(context);
      };
      system.business.createCustomer();
      await system.deliver();

      expect(await system.errors()).toEqual(["other_database", "other_database"]);
      expect((await system.db.task.findFirst()).error).toContain(
        `connected to "${new URL(empty.url).pathname.slice(1)}"`,
      );
      expect(await query(copy.url, "SELECT n FROM counter")).toEqual([{ n: 0 }]);
    });

    test.skipIf(!hasPgBouncer)("works through PgBouncer, and leaves no setting on its connections", async () => {
      const system = await startCounting(client);
      const bouncer = await startPgBouncer(system.url);
      onTestFinished(bouncer.stop);
      system.app.team = client(bouncer.url);
      system.app.keyOf = ({ name }) => name;
      for (let n = 0; n < 30; n++) system.business.createCustomer({ name: `key ${n % 10}` });
      await system.deliver();

      expect(await system.errors()).toEqual(Array(30).fill(null));
      expect(await system.counted()).toBe(10);
      expect(await query(bouncer.url, "SHOW statement_timeout")).toEqual([{ statement_timeout: "0" }]);
    });
  });

  test.each(["once", "write"])("%s commits nothing after its lease has passed to another worker", async (kind) => {
    const system = await startCounting();
    const { app } = system;
    if (kind === "write") app.handle = ({ within }) => within(app.team.db).write("n", (tx) => app.count(null, tx));
    const { resume } = await system.stopMidway();
    await system.db
      .$executeRaw`UPDATE hookledger.tasks SET lease = 'another', leased_until = now() + interval '1 hour'`;
    await system.db.$executeRaw`UPDATE hookledger.consumers SET paused_at = now()`;
    await resume();

    expect(await system.errors()).toEqual(["lease_lost"]);
    expect([await system.counted(), await system.db.effect.count()]).toEqual([0, 0]);
  });

  test("nobody can take the lease between its last check and the commit", async () => {
    const system = await startCounting();
    const { app, url, business, endpoint } = system;
    const { db } = app.team;
    const checked = gate();
    const pausing = (work) => (tx) => work(tx).finally(checked.pass);
    app.team.db = { ...db, transact: (work, limitMs) => db.transact(pausing(work), limitMs) };
    business.createCustomer();
    await endpoint.deliver();
    const working = drain(system.instance);
    await checked.reached;
    const takeable = await query(url, "SELECT id FROM hookledger.tasks FOR NO KEY UPDATE SKIP LOCKED");
    checked.open();
    await working;
    expect([takeable, await system.counted()]).toEqual([[], 1]);
  });

  test.each(["pg", "Drizzle"])("on %s, a transaction that hangs gives up its locks at the time limit", async (name) => {
    const system = await startCounting(CLIENTS[name], { options: { timeoutSeconds: 1, attempts: 20 } });
    const { resume } = await system.stopMidway();
    await system.until(async () => (await system.counted()) === 1);
    await resume();
    await system.settle();
    expect(await system.counted()).toBe(1);
  });

  test("fails, with no key, when the function hides a failed statement or rolls back by itself", async () => {
    const system = await startCounting();
    const mishaps = ["SELECT 1 / 0", "ROLLBACK"];
    system.app.after = (tx) => tx.query(mishaps.shift()).catch(() => {});
    system.business.createCustomer();
    await system.deliver();
    expect(await system.errors()).toEqual(["error", "invalid_effect"]);
    expect([await system.counted(), await system.db.effect.count()]).toEqual([0, 0]);
  });

  test("a dry run opens no transaction, a replay skips the key, and a redo runs it once more", async () => {
    const system = await startCounting();
    const { id } = system.business.createCustomer();
    await system.deliver();
    const replay = await system.preview({ from: "1h" });
    const redo = await system.preview({ from: "1h", consumers: ["count"], redo: true });
    expect(replay.report.preview.verdicts).toEqual({ count: { done: 1 } });
    expect(redo.report.preview.effects).toMatchObject([{ verdict: "redo", name: id }]);
    await system.confirm(replay);
    expect(await system.counted()).toBe(1);

    const { handle } = system.app;
    system.app.handle = (context) => handle(context).then(() => handle(context));
    await system.confirm(redo);
    expect(await system.counted()).toBe(2);
  });

  test("an erased key stays done, and stays erased through a redo", async () => {
    const system = await startCounting();
    system.business.createCustomer();
    await system.deliver();
    await system.db
      .$executeRaw`UPDATE hookledger.effects SET key = hookledger.hashed_key(key), input = NULL, result = NULL`;
    await system.confirm(await system.preview({ from: "1h" }));
    expect(await system.counted()).toBe(1);
    await system.confirm(await system.preview({ from: "1h", consumers: ["count"], redo: true }));
    expect(await system.counted()).toBe(2);
    expect(await system.db.effect.findMany()).toMatchObject([{ key: expect.stringMatching(/^erased:/) }]);
  });

  test("a rename does not wait for an open transaction, which then runs once under the new name", async () => {
    const system = await startCounting();
    const { customer, resume } = await system.stopMidway();
    await system.startProcess({ config: system.configOf("tally", { formerly: "count" }) });
    await resume();
    await system.settle();
    expect(await system.counted()).toBe(1);
    expect(await system.db.effect.findMany()).toMatchObject([{ consumer: "tally", key: customer.id }]);
  });

  test("a key that was cut off outside a transaction waits for a person", async () => {
    const system = await startCounting();
    const { id: key } = system.business.createCustomer();
    await system.db.effect.create({
      data: { consumer: "count", key, state: "started", idempotencyKey: "k", taskId: 0 },
    });
    await system.deliver();
    expect(await system.errors()).toEqual(["effect_unknown"]);
    await settleEffect(system.instance, engineer, { consumer: "count", key, happened: false });
    await system.settle();
    expect(await system.counted()).toBe(1);
  });

  test("a role without privileges is told the grants that it needs", async () => {
    const system = await startCounting(CLIENTS.pg, { options: { attempts: 1 } });
    // A role that every server has, and that may do nothing here.
    const role = "pg_signal_backend";
    await query(system.url, `GRANT ALL ON counter TO ${role}`);
    system.app.team = CLIENTS.pg(`${system.url}?options=${encodeURIComponent(`-c role=${role}`)}`);
    system.business.createCustomer();
    await system.deliver();
    await query(system.url, (await system.db.task.findFirst()).error.split("Run: ")[1]);
    system.business.createCustomer();
    await system.deliver();
    expect(await system.errors()).toEqual(["database_privileges", null]);
  });

  test("refuses a client without an adapter, and a single connection", async () => {
    const system = await startCounting((url) => ({ db: openPool(url) }));
    system.business.createCustomer();
    await system.deliver();
    expect((await system.db.task.findFirst()).error).toContain("through an adapter");
    expect(() => fromPg(new pg.Client())).toThrow("needs a pg Pool");
    expect(() => fromDrizzle(drizzle(new pg.Client()))).toThrow("needs a pg Pool");
  });
});
