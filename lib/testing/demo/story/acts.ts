import { setTimeout as sleep } from "node:timers/promises";
import { invite } from "../../../auth/invitations.ts";
import type { Actor } from "../../../auth/roles.ts";
import { createToken } from "../../../auth/tokens.ts";
import { HookledgerError } from "../../../core/errors.ts";
import { tick } from "../../../runner/tick.ts";
import { startBackfill } from "../../../runs/backfill/start.ts";
import { startReconcile } from "../../../runs/reconcile/start.ts";
import type { DeliveryOptions, Simulator } from "../../simulator/index.ts";
import type { Stage } from "../stage.ts";
import { backdate, recount } from "./backdate.ts";
import { addressOf, ago, type Company, DAY, foundCompany, HOUR, MINUTE } from "./company.ts";
import type { Shop } from "./shop.ts";

const ON_CALL: Actor = { name: "on-call@example.com", role: "admin" };
const UNRULY: DeliveryOptions = { duplicate: 0.15, order: "shuffled", concurrency: 8 };
const INSTALLED = 5 * DAY;
const POLL_MS = 50;

function before(seconds: number): Date {
  return new Date(Date.now() - seconds * 1000);
}

async function runsEnded({ instance: { db }, settled }: Stage): Promise<void> {
  while ((await db.run.count({ where: { state: "running" } })) > 0) await sleep(POLL_MS);
  const failed = await db.run.findFirst({ where: { state: "failed" } });
  if (failed) throw new HookledgerError("run_failed", `A ${failed.kind} run failed: ${failed.obstacle}`);
  await settled();
}

/** Delivers what happened in `action`, doubled and out of order, and files it under the times that it happened at. */
async function inThePast(stage: Stage, seconds: number, action: () => unknown): Promise<void> {
  const start = new Date();
  ago(stage.simulator, seconds, action);
  await stage.endpoint.deliver(UNRULY);
  await stage.settled();
  await backdate(stage.instance.db, start, before(seconds));
}

export function sellLicence(
  { business, events }: Simulator,
  { licences }: Company,
): ReturnType<typeof business.checkout> {
  const order = 1000 + events.length;
  const price = licences[order % licences.length];
  return business.checkout({ price, email: `buyer-${order}@example.com`, clientReferenceId: `order-${order}` });
}

async function install(stage: Stage): Promise<void> {
  const { instance } = stage;
  const start = new Date();
  await startBackfill(instance, ON_CALL, { reason: "Bring in the customers that we already have" });
  await runsEnded(stage);
  await backdate(instance.db, start, before(INSTALLED));
  await instance.db.consumer.updateMany({ data: { startedAt: before(INSTALLED) } });
  await createToken(instance, ON_CALL, { name: "Success page", role: "support" });
  await invite(instance, ON_CALL, "support@example.com", "support");
}

/** Alder Works' renewal fails twice, and their grace runs out. */
async function loseAccess(stage: Stage, { subscriptions }: Company): Promise<void> {
  const { business } = stage.simulator;
  let invoice = "";
  await inThePast(stage, 4 * DAY + 3 * HOUR, () => {
    invoice = business.renew(subscriptions["Alder Works"], { decline: "insufficient_funds" }).invoice.id;
  });
  await inThePast(stage, DAY + 3 * HOUR, () => business.failPayment(invoice));
}

/** A day of sales and renewals, in which the licence server runs out of one edition. */
async function trade(stage: Stage, company: Company, shop: Shop): Promise<void> {
  const { simulator, instance } = stage;
  const { business, clock } = simulator;
  const { subscriptions, studio } = company;
  shop.soldOut.add(studio.id);
  // These dead letters are on purpose, and would read as the demo failing.
  const { level } = instance.log;
  instance.log.level = "silent";
  const now = clock.now();
  const hoursAgo = <T>(hours: number, action: () => T): T => clock.at(now - Math.round(hours * HOUR), action);
  await inThePast(stage, 12 * HOUR, () => {
    const sales = [
      23, 22.2, 21.9, 20.6, 19, 17.3, 15.1, 12.8, 11.4, 10.3, 9.9, 9.2, 8.6, 8.3, 7.7, 7.2, 6.9, 6.4, 6.2, 3.1, 2.6,
      2.4, 1.8, 1.2, 0.7,
    ];
    const [refunded, disputed] = sales.map((hours) => hoursAgo(hours, () => sellLicence(simulator, company).charge));
    hoursAgo(18, () => business.renew(subscriptions["Birch Labs"]));
    hoursAgo(14, () => business.renew(subscriptions["Cedar Freight"]));
    hoursAgo(9.5, () => business.renew(subscriptions["Dune Studio"], { decline: "expired_card" }));
    hoursAgo(8, () => business.cancel(subscriptions["Ember Books"]));
    if (refunded) hoursAgo(16, () => business.refund(refunded, { reason: "requested_by_customer" }));
    if (disputed) hoursAgo(7.5, () => business.dispute(disputed));
    for (const [index, name] of ["Heath Games", "Iris Films"].entries()) {
      hoursAgo(2.2 - index, () =>
        business.checkout({ customer: business.createCustomer({ name, email: addressOf(name) }), price: studio }),
      );
    }
  });
  instance.log.level = level;
  // It has keys again, so that whoever retries the dead tasks sees them get through.
  shop.soldOut.clear();
}

/** For two hours the endpoint could not be reached. A reconciliation takes in what it missed. */
async function outage(stage: Stage, company: Company): Promise<void> {
  const { simulator, endpoint, instance } = stage;
  for (const minutes of [340, 300, 255]) ago(simulator, minutes * MINUTE, () => sellLicence(simulator, company));
  ago(simulator, 280 * MINUTE, () => simulator.business.renew(company.subscriptions["Fjord Coffee"]));
  const [missed] = endpoint.take();
  if (missed) {
    const { body, headers } = endpoint.sign(missed, { secrets: ["whsec_retired"] });
    for (let tries = 0; tries < 3; tries++) await fetch(endpoint.url, { method: "POST", body, headers });
  }
  await startReconcile(instance, ON_CALL, { from: "6h", to: "4h", reason: "The load balancer was down" });
  await runsEnded(stage);
}

/** People edit the shop's table by hand, and a subscription changes with no event. The daily scan finds both. */
async function drift(stage: Stage, { subscriptions }: Company, { accounts }: Shop): Promise<void> {
  const { simulator, instance } = stage;
  const idOf = (name: keyof typeof subscriptions): string => String(subscriptions[name].customer);
  accounts.set(idOf("Birch Labs"), { hasAccess: false, plan: null });
  accounts.delete(idOf("Cedar Freight"));
  accounts.set(idOf("Ember Books"), { hasAccess: true, plan: "team_monthly" });
  simulator.quietly(() =>
    ago(simulator, HOUR, () => simulator.business.cancel(subscriptions["Gorse Media"], { atPeriodEnd: true })),
  );
  // Only now, because it makes every scheduled check due.
  await instance.db.installation.updateMany({ data: { installedAt: before(INSTALLED) } });
  await tick(instance);
  await instance.wake();
  await runsEnded(stage);
}

export async function play(stage: Stage, shop: Shop): Promise<Company> {
  const company = foundCompany(stage.simulator);
  await install(stage);
  await loseAccess(stage, company);
  await trade(stage, company, shop);
  await outage(stage, company);
  await drift(stage, company, shop);
  await recount(stage.instance.db);
  await tick(stage.instance);
  return company;
}

export async function carryOn({ simulator, endpoint }: Stage, company: Company): Promise<void> {
  sellLicence(simulator, company);
  await endpoint.deliver({ ...UNRULY, delay: 0.15 });
}
