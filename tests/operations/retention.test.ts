import { expect, it } from "vitest";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { pruneExpired } from "../../lib/operations/retention/prune.ts";
import { onEvent } from "../../lib/pipeline/consumers/define.ts";
import { listFailureGroups } from "../../lib/pipeline/failures/groups.ts";
import { retryFailures } from "../../lib/pipeline/failures/resolve.ts";
import { engineer, startSystem } from "../support/system.ts";

const KEEP_30_DAYS = Object.fromEntries(
  ["PAYLOADS", "DELIVERIES", "ATTEMPTS", "HISTORY"].map((kind) => [`HOOKLEDGER_KEEP_${kind}_DAYS`, "30"]),
);
const inDays = (days: number) => () => new Date(Date.now() + days * 86_400_000);

it("prunes only when told to, only what is old and finished, and brings no duplicate back", async () => {
  const sent: string[] = [];
  let broken = "";
  const welcome = onEvent("customer.created", "welcome", async ({ current, event, once }) => {
    if (current.id === broken) throw new Error("Not now");
    await once(current.id, null, () => void sent.push(`${current.id} ${Boolean(event.payload)}`));
  });
  const system = await startSystem({ config: { handlers: [welcome] }, env: { HOOKLEDGER_MAX_ATTEMPTS: "1" } });
  const { db } = system;
  const finished = system.business.createCustomer().id;
  broken = system.business.createCustomer().id;
  const [event, dead] = system.endpoint.queued;
  await system.deliver();
  const prune = async (env: object, days: number) => {
    await pruneExpired({ ...system.instance, settings: readSettings({ ...env }), now: inDays(days) });
    const payloads = db.event.count({ where: { payload: { not: null } } });
    return Promise.all([payloads, db.delivery.count(), db.attempt.count(), db.change.count()]);
  };
  expect(await prune({}, 4000)).toEqual([2, 2, 2, 2]);
  expect(await prune(KEEP_30_DAYS, 29)).toEqual([2, 2, 2, 2]);
  expect(await prune(KEEP_30_DAYS, 31)).toEqual([1, 1, 1, 1]);
  expect(await db.delivery.findFirst()).toMatchObject({ eventId: dead?.id });

  system.endpoint.enqueue(event as never);
  system.sim.reissue(event as never);
  const retried = broken;
  broken = "";
  for (const { id } of await listFailureGroups(system.instance.db, engineer))
    await retryFailures(system.instance, engineer, id);
  await system.deliver();
  expect(sent).toEqual([`${finished} true`, `${retried} true`]);
  expect(await db.delivery.findFirst({ where: { eventId: event?.id } })).toMatchObject({ duplicate: true });
  expect(await prune(KEEP_30_DAYS, 32)).toEqual([0, 1, 0, 0]);
  expect([await db.event.count(), await db.effect.count()]).toEqual([3, 2]);
});

it("works through more than one batch", async () => {
  const system = await startSystem({ env: KEEP_30_DAYS, now: inDays(31) });
  await system.db.$executeRaw`
    INSERT INTO hookledger.changes (object_key, kind, differences, cause, event_ids, left_terminal)
    SELECT n::text, 'created', '[]', 'webhook', '{}', false FROM generate_series(1, 2500) n`;
  await expect.poll(() => pruneExpired(system.instance).then(() => system.db.change.count())).toBe(0);
});
