import { expect, test } from "vitest";
import { markRestored } from "../../lib/pipeline/deployment/restored.ts";
import { listFailureGroups } from "../../lib/pipeline/failures/groups.ts";
import { dismissFailures, retryFailures } from "../../lib/pipeline/failures/resolve.ts";
import { DAY, reason } from "../runs/support.ts";
import { engineer } from "../support/system.ts";
import { nextSecond } from "../support/time.ts";
import { startSelling } from "./selling.ts";

test("with no backfill, a purchase from before the installation is reversed, and never shipped", async () => {
  const { system, sim, business, runs, row } = await startSelling();
  const [session, subscribed, renewal, credited, reopened, partly] = sim.clock.at(sim.clock.now() - 90 * DAY, () =>
    sim.quietly(() => {
      const first = business.checkout({ mode: "subscription" });
      const renew = () => business.renew(first.subscription);
      return [business.checkout(), first, renew(), renew(), renew(), business.checkout()];
    }),
  );
  business.refund(session.charge);
  business.dispute(subscribed.charge);
  business.refund(renewal.charge);
  business.createCreditNote(credited.invoice, { amount: 2000 });
  business.reopenInvoice(reopened.invoice);
  business.refund(partly.charge, { amount: 100 });
  await system.deliver();
  const ids = [session.session.id, subscribed.session.id, renewal.invoice.id, credited.invoice.id, reopened.invoice.id];
  expect(runs.map(({ id, state }) => [id, state]).sort()).toEqual(ids.sort().map((id) => [id, "reversed"]));
  expect(await row(partly.session)).toMatchObject({ state: "fulfilled", amountRefunded: 100n });
});

test("a purchase that shipped under another name is history to a new one, and its reversal is news", async () => {
  const { system, business, story, named } = await startSelling();
  const { session, charge } = business.checkout();
  await system.deliver();
  await system.restart({ config: named("deliver") });
  const heard = async () =>
    (await system.db.task.findMany({ where: { consumer: "deliver" }, orderBy: { id: "asc" } })).map(
      ({ occasion }) => occasion,
    );
  const work = async () => {
    await system.endpoint.deliver();
    await system.until(async () => (await system.db.sync.count()) === 0);
  };
  business.emit("charge.succeeded", charge.id);
  await work();
  business.refund(charge, { amount: 100 });
  await work();
  business.emit("charge.succeeded", charge.id);
  await work();
  expect(await heard()).toEqual([]);

  const dispute = business.dispute(charge);
  await work();
  business.closeDispute(dispute, "won");
  await work();
  expect(await heard()).toEqual([`${session.id} 3`, `${session.id} 4`]);
  expect(story(session)).toEqual(["fulfilled paid", "reversed dispute", "fulfilled dispute_won"]);
});

test("after a restore, what may have shipped in the gap and was taken back gets a held reversal", async () => {
  const { system, sim, business, runs, row, deliverOnly } = await startSelling();
  const [neverGood, pending] = [business.checkout(), business.checkout({ delayed: true })];
  business.refund(neverGood.charge);
  await system.deliver();
  const [refunded, disputedLater, partly] = sim.quietly(() => [1, 2, 3].map(() => business.checkout()));
  sim.quietly(() => {
    business.refund(refunded.charge);
    business.refund(business.settleDelayedPayment(pending.session).charge);
  });
  await nextSecond();
  await markRestored(system.db, engineer);

  sim.clock.at(sim.clock.now() + 2, () => {
    business.dispute(disputedLater.charge);
    business.refund(partly.charge, { amount: 100 });
    for (const { session } of [neverGood, refunded, pending]) business.emit("checkout.session.completed", session.id);
    business.refund(business.checkout().charge);
  });
  await deliverOnly(/./);
  const tasks = await system.db.task.findMany();
  const held = [refunded, disputedLater, pending, partly].map(({ session }) => session);
  expect(tasks.map(({ fulfillmentId, state }) => [fulfillmentId, state]).sort()).toEqual(
    held.map(({ id }) => [id, "held"]).sort(),
  );
  const states = await Promise.all([...held, neverGood.session].map(async (session) => (await row(session)).state));
  expect([states, runs]).toEqual([["reversed", "reversed", "reversed", "fulfilled", "withheld"], []]);

  // A person has said not to ship it, and another partial refund does not overrule them.
  for (const { id } of await listFailureGroups(system.db, engineer))
    await dismissFailures(system.db, engineer, id, reason);
  business.refund(partly.charge, { amount: 100 });
  await system.deliver();
  expect(await system.db.task.count()).toBe(4);
});

test("after a restore, a purchase that was reversed and restored in the gap gets a held task", async () => {
  const { system, business } = await startSelling();
  const [won, canceled] = [business.checkout(), business.checkout()];
  await system.deliver();
  business.closeDispute(business.dispute(won.charge), "won");
  business.cancelRefund(business.refund(canceled.charge));
  system.endpoint.take();
  await nextSecond();
  await markRestored(system.db, engineer);
  await system.reconcile();
  const held = await system.db.task.findMany({ where: { state: "held" } });
  expect(held.map(({ fulfillmentId }) => fulfillmentId).sort()).toEqual([won.session.id, canceled.session.id].sort());
});

test("a person who lets a gap's reversal run has not said to ship again when the dispute is won", async () => {
  const { system, sim, business, story } = await startSelling();
  const { session, charge } = sim.quietly(() => business.checkout());
  await nextSecond();
  await markRestored(system.db, engineer);
  const dispute = business.dispute(charge);
  await system.deliver();
  for (const { id } of await listFailureGroups(system.db, engineer)) await retryFailures(system.instance, engineer, id);
  await system.settle();
  await nextSecond();
  for (const act of [() => business.closeDispute(dispute, "won"), () => business.refund(charge, { amount: 100 })]) {
    act();
    await system.deliver();
  }
  expect([story(session), await system.db.task.count({ where: { state: "held" } })]).toEqual([["reversed dispute"], 2]);
});

test("what 0.1.0 decided makes no task until it changes, or a person replays it", async () => {
  const { system, business, runs, story, row } = await startSelling();
  const [partly, lost, captured] = [
    business.checkout(),
    business.checkout(),
    business.checkout({ manualCapture: true }),
  ];
  const canceled = business.createInvoice();
  business.refund(partly.charge, { amount: 300 });
  business.capture(captured.paymentIntent, { amount: 500, refundsRest: true });
  business.createCreditNote(canceled, { amount: 2000 });
  await system.deliver();
  business.closeDispute(business.dispute(lost.charge), "lost");
  await system.deliver();

  // That release kept no amounts, shipped the canceled invoice, and withheld the partial capture.
  const { db } = system;
  await db.fulfillment.updateMany({ data: { inherited: true, cause: "paid", amountPaid: 0, amountRefunded: 0 } });
  await db.fulfillment.update({ where: { id: captured.session.id }, data: { state: "withheld" } });
  await db.task.deleteMany({ where: { fulfillmentId: captured.session.id } });
  await db.fulfillment.update({ where: { id: canceled.id }, data: { state: "fulfilled" } });
  runs.length = 0;
  const tasks = await db.task.count();
  for (const object of [partly.charge, lost.charge, captured.charge, canceled])
    for (const note of ["one", "two"]) {
      business.update(object, { metadata: { note } });
      await system.deliver();
    }
  expect([await db.task.count(), runs]).toEqual([tasks, []]);
  expect(await row(partly.session)).toMatchObject({ revision: 1, amountPaid: 2000n, amountRefunded: 300n });

  await db.fulfillment.updateMany({ data: { inherited: true } });
  business.refund(partly.charge, { amount: 200 });
  await system.deliver();
  expect(story(partly.session)).toEqual(["fulfilled partial_refund"]);
  const { id: eventId } = system.sim.events.find(({ type }) => type === "charge.captured");
  const preview = await system.preview({ eventId });
  runs.length = 0;
  await system.confirm(preview);
  expect(story(captured.session)).toEqual(["fulfilled paid"]);
});
