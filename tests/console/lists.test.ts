import fc from "fast-check";
import { expect, test } from "vitest";
import { COUNT_LIMIT } from "../../lib/core/db/sql.ts";
import { isHookledgerError } from "../../lib/core/errors.ts";
import { csvStream } from "../../lib/core/text/csv.ts";
import { CHART_LIMIT } from "../../lib/inspect/lists/activity.ts";
import { listAuditLog, parseAuditFilter } from "../../lib/inspect/lists/audit-log.ts";
import {
  countDeliveries,
  deliveryActivity,
  listDeliveries,
  listRejections,
  parseDeliveryFilter,
} from "../../lib/inspect/lists/deliveries.ts";
import { parseEventFilter } from "../../lib/inspect/lists/event-filter.ts";
import { countEvents, eventActivity, exportEvents, listEvents } from "../../lib/inspect/lists/events.ts";
import { readTimeline } from "../../lib/inspect/object-page.ts";
import { parsePaging } from "../../lib/inspect/views/paging.ts";
import { post, startSystem } from "../support/system.ts";

const support = { name: "support@example.com", role: "support" } as const;

/** Events a second apart, three to each instant, so that pages end between rows of the same time. */
async function ledgerOf(count) {
  const system = await startSystem();
  await system.db.$executeRaw`
    INSERT INTO hookledger.events (id, type, format, account, livemode, object_key, created, source, state, received_at, processed_at)
    SELECT 'evt_' || n, (ARRAY['invoice.paid', 'v1.invoice.created', 'charge.failed', 'invoiceitem.created'])[n % 4 + 1],
      'snapshot', CASE WHEN n % 10 = 0 THEN 'acct_1' ELSE '' END, false, 'key', at, 'webhook',
      CASE WHEN n % 20 = 0 THEN 'dead' ELSE 'processed' END, at, CASE WHEN n % 20 > 0 THEN at END
    FROM generate_series(1, ${count}::int) n, LATERAL (SELECT timestamptz '2026-06-01 12:00Z' + n / 3 * interval '1 second') t (at)`;
  await system.db.$executeRaw`
    INSERT INTO hookledger.deliveries (event_id, duplicate, secret, received_at)
    SELECT id, false, 's', received_at FROM hookledger.events`;
  const filter = (params) => parseEventFilter(params, new Date());
  return {
    ...system,
    filter,
    list: (params) => listEvents(system.instance.db, support, filter(params), parsePaging(params)),
  };
}

async function walk(read) {
  const pages = [await read({})];
  while (pages.at(-1).older) pages.push(await read({ after: pages.at(-1).older }));
  const back = [pages.at(-1)];
  while (back[0].newer) back.unshift(await read({ before: back[0].newer }));
  const ids = (list) => list.map(({ rows }) => rows.map(({ id }) => id));
  expect(ids(back)).toEqual(ids(pages));
  return ids(pages).flat();
}

test("pages of any size hold each row once, forwards and back", async () => {
  const { list, instance } = await ledgerOf(40);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 41 }).map(String), async (limit) => {
      const events = await walk((cursor) => list({ limit, ...cursor }));
      const deliveries = await walk((cursor) =>
        listDeliveries(instance.db, support, {}, parsePaging({ limit, ...cursor }, "number")),
      );
      for (const ids of [events, deliveries]) expect([ids.length, new Set(ids).size]).toEqual([40, 40]);
    }),
    { seed: 5, numRuns: 8 },
  );
});

test("a filter on events pages through the same deliveries as no filter, duplicates among them", async () => {
  const { instance, db } = await ledgerOf(12);
  await db.$executeRaw`
    INSERT INTO hookledger.deliveries (event_id, duplicate, secret, received_at)
    SELECT id, true, 's', received_at + interval '1 second' FROM hookledger.events`;
  const ids = (filter) =>
    walk((cursor) => listDeliveries(instance.db, support, filter, parsePaging({ limit: "5", ...cursor }, "number")));
  for (const show of [undefined, "first", "duplicate"]) {
    const filtered = await ids({ show, source: "webhook" });
    expect(filtered).toHaveLength(show ? 12 : 24);
    expect(filtered).toEqual(await ids({ show }));
  }
});

test("a customer's timeline pages through every event, change and task once", async () => {
  const { business, deliver, instance, db } = await startSystem();
  const { subscription, charge } = business.subscribe();
  business.dispute(charge);
  await deliver();
  business.renew(subscription, { decline: "expired_card" });
  await deliver({ duplicate: 0.5 });
  const ids = await walk((cursor) =>
    readTimeline(
      instance.db,
      support,
      { id: subscription.customer },
      { paging: parsePaging({ limit: "4", ...cursor }) },
    ),
  );
  const theirs = {
    NOT: ["product", "price", "plan", "invoice_payment"].map((type) => ({ objectKey: { contains: `|${type}|` } })),
  };
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toHaveLength((await db.event.count({ where: theirs })) + (await db.change.count({ where: theirs })));
});

test("filters combine, and a pattern takes in thin events but not a longer name", async () => {
  const { list, filter, instance } = await ledgerOf(40);
  const types = async (params) => [...new Set((await list(params)).rows.map(({ type }) => type))].sort();
  expect(await types({ type: " Invoice.* " })).toEqual(["invoice.paid", "v1.invoice.created"]);
  expect(await types({ type: "*.failed, invoice.paid" })).toEqual(["charge.failed", "invoice.paid"]);
  expect(await types({ type: "nothing.*" })).toEqual([]);
  expect((await list({ account: "acct_1", state: "dead" })).rows.map(({ id }) => id)).toEqual(["evt_40", "evt_20"]);
  expect((await list({ from: "2026-06-01T12:00:01Z", to: "2026-06-01T14:00:02+02:00" })).rows).toHaveLength(3);
  expect(await countEvents(instance.db, support, filter({ account: "own", state: "dead" }))).toMatchObject({
    processed: 36,
    dead: 0,
  });
});

test("counts and charts stop at a limit and say so, while an export goes to the end", async () => {
  const total = CHART_LIMIT + 2000;
  const { instance, filter } = await ledgerOf(total);
  expect(await countEvents(instance.db, support, {})).toMatchObject({ processed: COUNT_LIMIT + 1, dead: total / 20 });
  const { bars, cutOffAt } = await eventActivity(
    instance,
    support,
    filter({ from: "2026-06-01T12:00Z", to: "2026-06-01T13:10Z" }),
  );
  expect(cutOffAt).toBe(CHART_LIMIT);
  expect(bars[0].counts).toBeNull();
  expect(bars[30].counts).toEqual({ processed: 171, dead: 9 });
  const lines = (await new Response(csvStream(await exportEvents(instance.db, support, {}))).text())
    .trimEnd()
    .split("\n");
  expect([lines.length, new Set(lines).size]).toEqual([total + 1, total + 1]);
});

test("duplicates are marked, and rejections are counted by reason with a mend", async () => {
  const { business, deliver, instance } = await startSystem();
  business.createCustomer();
  await deliver({ duplicate: 1 });
  await post(instance, "{}");
  await post(instance, "{}");
  for (const filter of [{}, { types: ["customer.*"] }]) {
    expect(await countDeliveries(instance.db, support, filter)).toEqual({
      first: 1,
      duplicate: 1,
      duplicateLimit: COUNT_LIMIT,
    });
    const { bars } = await deliveryActivity(instance, support, { ...filter, show: "duplicate" });
    expect(bars.flatMap(({ counts }) => Object.entries(counts))).toEqual([["duplicate", 1]]);
  }
  expect(await countDeliveries(instance.db, support, { types: ["invoice.*"] })).toMatchObject({
    first: 0,
    duplicate: 0,
  });
  await expect
    .poll(() => listRejections(instance.db, support, {}))
    .toMatchObject([{ outcome: "no_signature", status: 400, count: 2, mend: expect.stringContaining("proxy") }]);
});

test("among many events that match, the count of duplicates stops at a hundred", async () => {
  const { instance, db } = await ledgerOf(COUNT_LIMIT + 1);
  await db.$executeRaw`
    INSERT INTO hookledger.deliveries (event_id, duplicate, secret, received_at)
    SELECT id, true, 's', received_at FROM hookledger.events`;
  const capped = { first: COUNT_LIMIT + 1, duplicate: COUNT_LIMIT + 1, duplicateLimit: COUNT_LIMIT };
  expect(await countDeliveries(instance.db, support, {})).toEqual(capped);
  expect(await countDeliveries(instance.db, support, { types: ["*"] })).toEqual({
    ...capped,
    duplicate: 101,
    duplicateLimit: 100,
  });
});

test("any filter or cursor gets rows or a message", async () => {
  const { instance } = await ledgerOf(10);
  const names = [
    "state",
    "type",
    "account",
    "source",
    "object",
    "show",
    "from",
    "to",
    "after",
    "before",
    "limit",
    "actor",
    "action",
    "subject",
  ];
  const plausible = [
    "dead",
    "*",
    "acct_1",
    "2h",
    "9999d",
    "0000-01-01",
    "+275760-09-13",
    "2026-06-01",
    "2026-02-30",
    "1",
    "-1",
    "1e9",
    "\0",
    "1780315200000.evt_1",
    "9999999999999.9",
    "1.99999999999999999999",
    "1.\0",
  ];
  const value = fc.oneof(
    { arbitrary: fc.constantFrom(...plausible), weight: 4 },
    fc.string({ unit: "binary" }),
    fc.array(fc.string()),
  );
  const now = new Date();
  const reads = [
    (params) => listEvents(instance.db, support, parseEventFilter(params, now), parsePaging(params)),
    (params) => eventActivity(instance, support, parseEventFilter(params, now)),
    (params) => listDeliveries(instance.db, support, parseDeliveryFilter(params, now), parsePaging(params, "number")),
    (params) => deliveryActivity(instance, support, parseDeliveryFilter(params, now)),
    (params) => listAuditLog(instance.db, support, parseAuditFilter(params, now), parsePaging(params, "number")),
  ];
  await fc.assert(
    fc.asyncProperty(fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2 }), async (params) => {
      for (const read of reads) {
        try {
          const { rows, bars } = await read(params);
          expect((rows ?? bars).length).toBeLessThan(100);
        } catch (error) {
          if (!isHookledgerError(error)) throw error;
        }
      }
    }),
    { seed: 5, numRuns: 400 },
  );
});
