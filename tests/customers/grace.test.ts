import { expect, test } from "vitest";
import { checkObject } from "../../lib/inspect/check/check.ts";
import { engineer } from "../support/system.ts";
import { startTeam } from "./support.ts";

const ORDERS = {
  "as sent": (events) => events,
  reversed: (events) => events.toReversed(),
  "only the subscription's": (events) => events.filter(({ data }) => data.object.object === "subscription"),
};

async function start() {
  const team = await startTeam({ handles: false });
  const rowOf = ({ id }) => team.db.subscriptionAccess.findFirst({ where: { subscriptionId: id } });
  return Object.assign(team, { rowOf });
}

test.for(Object.keys(ORDERS))("a declined upgrade of a yearly plan gets its whole grace period (%s)", async (order) => {
  const { business, ago, dateOf, deliver, deliverEach, rowOf } = await start();
  const [basic, pro] = [1000, 5000].map((amount) => business.createPrice({ amount, interval: "year" }));
  const { subscription } = ago(101, () => business.subscribe({ price: basic }));
  await deliver();
  ago(1, () => business.upgrade(subscription, { price: pro, decline: "card_declined" }));
  await deliverEach(ORDERS[order]);
  expect(await rowOf(subscription)).toMatchObject({ hasAccess: true, since: dateOf(1), graceEndsAt: dateOf(1 - 14) });
});

test("a backfill that finds a net-30 invoice one day late gives access", async () => {
  const { sim, business, ago, dateOf, backfill, rowOf, says } = await start();
  const { subscription, invoice } = sim.quietly(() => ago(31, () => business.subscribe({ daysUntilDue: 30 })));
  sim.quietly(() => business.passDueDate(invoice));
  await backfill();
  expect(await rowOf(subscription)).toMatchObject({ status: "past_due", hasAccess: true, graceEndsAt: dateOf(1 - 14) });
  expect((await says(subscription)).headline).toMatch(/^Has access until .* was due on .* and is not paid\./);
});

test("an edit starts no grace period: it counts from the oldest invoice since the last payment", async () => {
  const { sim, business, ago, dateOf, deliver, rowOf } = await start();
  const history = (...renewals) =>
    sim.quietly(() => {
      const { subscription } = ago(120, () => business.subscribe());
      for (const [days, decline] of renewals) ago(days, () => business.renew(subscription, { decline }));
      return subscription;
    });
  const overdue = history([25, "card_declined"]);
  const twice = history([35, "card_declined"], [5, "card_declined"]);
  const forgiven = history([65, "card_declined"], [35, undefined], [5, "card_declined"]);
  for (const subscription of [overdue, twice, forgiven]) business.update(subscription, { metadata: { note: "x" } });
  await deliver();
  expect([await rowOf(overdue), await rowOf(twice), await rowOf(forgiven)]).toMatchObject([
    { hasAccess: false, accessEndedAt: dateOf(25 - 14) },
    { hasAccess: false, accessEndedAt: dateOf(35 - 14) },
    { hasAccess: true, graceEndsAt: dateOf(5 - 14) },
  ]);
});

test("a subscription is active since its late payment, whether a check or a backfill finds that", async () => {
  const { instance, sim, business, ago, dateOf, deliver, backfill, rowOf } = await start();
  const fail = () => {
    const { subscription } = ago(42, () => business.subscribe());
    return ago(12, () => business.renew(subscription, { decline: "card_declined" }));
  };
  const [checked, found] = [fail(), sim.quietly(fail)];
  await deliver();
  sim.quietly(() => ago(2, () => [checked, found].map(({ invoice }) => business.payInvoice(invoice))));
  await checkObject(instance, engineer, `${checked.subscription.id}|subscription|`);
  expect(await rowOf(checked.subscription)).toMatchObject({ status: "active", since: dateOf(2) });
  await backfill();
  expect(await rowOf(found.subscription)).toMatchObject({ status: "active", since: dateOf(2) });
});

test("renewals that fail on a renewal day cost no read of their own", async () => {
  const { sim, business, ago, backfill, deliver, db } = await start();
  const subscriptions = sim.quietly(() =>
    ago(30, () => Array.from({ length: 20 }, () => business.subscribe().subscription)),
  );
  await backfill();
  const before = sim.requests.length;
  for (const subscription of subscriptions) business.renew(subscription, { decline: "card_declined" });
  await deliver();
  expect(sim.requests.length - before).toBeLessThanOrEqual(6);
  expect(await db.customerAccess.count({ where: { hasAccess: true } })).toBe(20);
});
