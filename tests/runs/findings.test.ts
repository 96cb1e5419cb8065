import { expect, test } from "vitest";
import { readDrift } from "../../lib/inspect/lists/findings.ts";
import { readLevels } from "../../lib/operations/metrics/levels.ts";
import { ignoreFindings, reopenFindings, repairFindings } from "../../lib/runs/drift/resolve-findings.ts";
import { listRuns } from "../../lib/runs/records/read.ts";
import { engineer } from "../support/system.ts";
import { reason, startRuns } from "./support.ts";

/** One subscription, whose row in the team's table has the wrong number of seats. */
async function startWithWrongSeats() {
  const rows = [];
  const check = {
    name: "accounts",
    type: "subscription",
    rows: () => rows,
    expect: ({ status, items }) => ({ status, seats: items.data[0].quantity }),
  };
  const system = await startRuns({ config: { checks: [check] } });
  async function addWrongRow() {
    const { subscription } = system.business.subscribe();
    rows.push({ id: subscription.id, status: "active", seats: 9 });
    await system.deliver();
  }
  const scan = () => system.drift({ types: ["subscription"] });
  await addWrongRow();
  await scan();
  return { system, rows, scan, addWrongRow };
}

const pathsOf = (findings) => findings.map(({ state, differences }) => [state, differences.map(({ path }) => path)]);

test("ignoring covers the difference that was seen, and a further one is a new finding", async () => {
  const { system, rows, scan } = await startWithWrongSeats();
  await ignoreFindings(system.db, engineer, {}, "Seats are free");
  await scan();
  expect(pathsOf(await system.findings())).toEqual([["ignored", ["seats"]]]);

  system.business.cancel(system.sim.get(rows[0].id));
  await system.deliver();
  await scan();
  expect(pathsOf(await system.findings())).toEqual([
    ["open", ["status", "seats"]],
    ["ignored", ["seats"]],
  ]);
  expect((await readLevels(system.instance)).levels.openFindings).toBe(1);
});

test("ignoring can be undone", async () => {
  const { system } = await startWithWrongSeats();
  const ids = (await system.findings()).map(({ id }) => id);
  await ignoreFindings(system.db, engineer, { ids }, "A mistake");
  expect(await reopenFindings(system.db, engineer, { ids })).toBe(1);
  expect(await system.findings()).toMatchObject([{ state: "open", resolution: null }]);
  expect((await system.db.auditEntry.findFirst({ where: { action: "findings.reopen" } })).details).toMatchObject({
    ids,
  });
});

test("an action on all findings leaves those that came, or changed, after they were shown", async () => {
  const { system, rows, scan, addWrongRow } = await startWithWrongSeats();
  await addWrongRow();
  await scan();
  const { shown } = await readDrift(system.db, engineer, { state: "open" });
  rows[1].status = "paused";
  await addWrongRow();
  await scan();

  const repair = await system.finish(repairFindings(system.instance, engineer, { shown }, { reason }));
  expect(repair.counts.selected).toBe(1);
  expect(await ignoreFindings(system.db, engineer, { shown }, "Known")).toBe(1);
  const [ignored] = await system.findings({ state: "ignored" });
  expect(ignored.objectId).toBe(rows[0].id);
  const { details } = await system.db.auditEntry.findFirst({ where: { action: "findings.ignore" } });
  expect(details).toMatchObject({ count: 1, ids: [ignored.id], objects: [rows[0].id] });
});

test("a scan leaves an ignored mirror finding alone, and it reads as repaired once an event has put it right", async () => {
  const system = await startRuns();
  const customer = system.business.createCustomer({ name: "Old" });
  await system.deliver();
  system.sim.quietly(() => system.business.updateCustomer(customer, { name: "Quiet" }));
  await system.drift({ types: ["customer"], dryRun: true });
  await ignoreFindings(system.db, engineer, {}, "Known");
  await system.drift({ types: ["customer"] });
  expect((await system.mirrored(customer)).data.name).toBe("Old");

  system.business.updateCustomer(customer, { name: "Loud" });
  await system.deliver();
  await system.tick();
  expect(await system.findings()).toMatchObject([
    { state: "repaired", resolution: expect.stringMatching(/up to date/) },
  ]);
});

test("an old scan counts its findings as they stand now", async () => {
  const system = await startRuns();
  const [one] = system.sim.quietly(() => [1, 2, 3].map(() => system.business.createCustomer()));
  const scan = await system.drift({ types: ["customer"], dryRun: true });
  expect(scan.counts).toMatchObject({ findings: 3, open: 3 });
  await ignoreFindings(system.db, engineer, { objectId: one.id }, "Known");
  await system.finish(repairFindings(system.instance, engineer, {}, { reason }));
  const counts = { findings: 3, open: 0, repaired: 2, ignored: 1 };
  expect(await system.load(scan)).toMatchObject({ counts });
  expect((await listRuns(system.db, engineer, { kind: "drift" })).rows).toMatchObject([{ counts }]);
});
