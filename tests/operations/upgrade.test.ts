import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { describeRun } from "../../cli/run-text.ts";
import { serveApi } from "../../lib/api/serve.ts";
import { createToken } from "../../lib/auth/tokens.ts";
import { Prisma } from "../../lib/core/db/generated/client.ts";
import { packageRoot } from "../../lib/core/package-root.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { readAccess } from "../../lib/inspect/customer-access.ts";
import { readRun } from "../../lib/inspect/lists/run.ts";
import { openInstance } from "../../lib/instance/instance.ts";
import { resolveProject } from "../../lib/instance/project.ts";
import { readOverview } from "../../lib/operations/metrics/overview.ts";
import { parseEnvelope } from "../../lib/pipeline/ledger/envelope.ts";
import { recordEvents } from "../../lib/pipeline/ledger/record.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { admin } from "./support.ts";

const root = packageRoot();
const folder = join(root, "tests/operations/released");
const dumps = (await readdir(folder)).filter((name) => name.endsWith(".sql"));
const MADE_BY_MIGRATIONS = ["Customer", "ConsumerVersion"];
const VIEWS = ["SubscriptionAccess", "Entitlement", "CustomerAccess"];

/** As 0.1.0 stored them. Its recorded database has no replay. */
const REPLAYS = [
  ["run_dry", true, "completed", { selected: 1 }],
  ["run_cancelled", false, "cancelled", { selected: 1, replayed: 1 }],
].map(([id, isDry, state, counts]) => {
  const effects = [{ consumer: "crm", verdict: "done", name: "cus_1", objectId: "cus_1", eventId: "evt_1" }];
  const totals = { events: 1, objects: 0, rehearsed: 1, reads: 1, changedObjects: 0 };
  const preview = { ...totals, eventsByType: {}, verdicts: { crm: { done: 1 } }, effects, changes: [] };
  return `
INSERT INTO hookledger.runs (id, kind, dry_run, state, started_by, reason, request, counts, report, started_at, finished_at)
  VALUES ('${id}', 'replay', ${isDry}, '${state}', 'admin', 'A test', '{"selection": {"eventId": "evt_1"}}',
    '${JSON.stringify(counts)}', '${JSON.stringify(isDry ? { preview } : {})}', now(), now());`;
});

it("the first release is recorded", () => {
  expect(dumps).toContain("0.1.0.sql");
});

describe.each(dumps)("the database of %s", (name) => {
  const isFirst = name === "0.1.0.sql";
  const read = () => readFile(join(folder, name), "utf8");

  it("was made by migrations that have not been edited since", async () => {
    const applied = [...(await read()).matchAll(/_prisma_migrations VALUES \('[^']+', '(\w+)', '[^']+', '(\w+)'/g)];
    expect(applied.length).toBeGreaterThan(0);
    for (const [, checksum, migration = ""] of applied) {
      const script = await readFile(join(root, "prisma/migrations", migration, "migration.sql"));
      const mend = `${migration} has changed. Add a new migration or, before this version's release, run \`npm run dump-schema\``;
      expect(createHash("sha256").update(script).digest("hex"), mend).toBe(checksum);
    }
  });

  it.skipIf(!hasPostgres)("migrates, and every row of it is read", async () => {
    const [dump, database] = await Promise.all([
      read().then((text) => text + (isFirst ? REPLAYS.join("") : "")),
      createTestDatabase({ empty: true }),
    ]);
    onTestFinished(database.drop);
    const client = new pg.Client(database.url);
    await client.connect();
    await client.query(dump).finally(() => client.end());
    const settings = readSettings({
      ...database.env,
      STRIPE_SECRET_KEY: "sk_test_unused",
      STRIPE_API_BASE: "http://127.0.0.1:9",
    });
    const instance = await openInstance({
      settings,
      project: resolveProject({}, settings),
      role: "client",
      schema: "migrate",
    });
    onTestFinished(instance.close);
    const { db } = instance;

    let rows = 0;
    for (const model of Object.values(Prisma.ModelName)) {
      const found = await db[model.replace(/^./, (first) => first.toLowerCase()) as "event"].findMany();
      if (model === "SubscriptionAccess" || model === "Entitlement") expect(found, model).toHaveLength(1);
      if (!VIEWS.includes(model) && !(isFirst && MADE_BY_MIGRATIONS.includes(model))) rows += found.length;
    }
    // Its past-due subscription is read again, to count the grace period from the invoices.
    expect(await db.sync.deleteMany({ where: { cause: "check", objectKey: { contains: "|subscription|" } } })).toEqual({
      count: Number(isFirst),
    });
    expect(rows - Number(isFirst)).toBe(dump.match(/^INSERT INTO hookledger\.(?!_prisma)/gm)?.length);
    const { customerId, subscriptionId, hasAccess } = await db.subscriptionAccess.findFirstOrThrow();
    expect(await readAccess(instance.database.pool, admin, customerId)).toMatchObject({
      hasAccess,
      subscriptionId,
      subscriptions: [{ priceIds: [expect.stringMatching(/^price_/)] }],
    });

    const { token } = await createToken(instance, admin, { name: "upgrade", role: "support" });
    const [events, objects, runs] = await Promise.all([
      db.event.findMany(),
      db.mirroredObject.findMany(),
      db.run.findMany(),
    ]);
    const paths = [
      ...["/findings", "/alerts"],
      ...events.map(({ id }) => `/events/${id}`),
      ...objects.flatMap(({ id }) => [`/objects/${id}`, `/objects/${id}/timeline`]),
      ...runs.map(({ id }) => `/runs/${id}`),
    ];
    for (const path of paths) {
      const request = new Request(`http://127.0.0.1/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } });
      expect((await serveApi(instance, request)).status, path).toBe(200);
    }
    for (const { id } of runs) expect(describeRun((await readRun(instance, admin, id)).run)).toContain(id);
    if (isFirst) expect(runs.find(({ id }) => id === "run_cancelled").counts).toEqual({ selected: 1, queued: 1 });
    expect((await readOverview(instance, admin)).levels).toMatchObject({ backlog: 1, deadLetters: 1, openFindings: 2 });
    const again = events.map(({ payload }) => ({ envelope: parseEnvelope(payload ?? ""), secret: "again" }));
    expect(await recordEvents(db, again as never)).toEqual(events.map(() => false));
  });
});
