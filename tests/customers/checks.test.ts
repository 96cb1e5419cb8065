import { expect, test } from "vitest";
import { onCustomer, onFulfillment } from "../../lib/pipeline/consumers/define.ts";
import { repairFindings } from "../../lib/runs/drift/resolve-findings.ts";
import { reason } from "../runs/support.ts";
import { engineer } from "../support/system.ts";
import { startTeam } from "./support.ts";

async function startWith(table, handler, check) {
  const rows = () => [...table].map(([id, row]) => ({ id, ...row }));
  const team = await startTeam({ config: { handlers: [handler], checks: [{ name: "ours", rows, ...check }] } });
  const open = () => team.findings({ check: "ours", state: "open" });
  return Object.assign(team, {
    open: async () => Object.fromEntries((await open()).map(({ objectId, kind }) => [objectId, kind])),
    repair: async () => team.finish(repairFindings(team.instance, engineer, { check: "ours" }, { reason })),
  });
}

test("a table keyed by customer is checked against their whole state, and repaired by the handler", async () => {
  const table = new Map();
  const handler = onCustomer("orgs", ({ customerId, customerAccount, hasAccess, write }) =>
    write("org", () => table.set(customerAccount ?? customerId, { hasAccess })),
  );
  const check = { type: "customer_state", expect: ({ hasAccess }) => ({ hasAccess }) };
  const { business, deliver, drift, open, repair } = await startWith(table, handler, check);
  const [switcher, wrong, lost, browsing, v2] = [1, 2, 3, 4, 5].map((n) =>
    business.createCustomer({ asAccount: n === 5 }),
  );
  for (const customer of [switcher, wrong, lost, v2]) business.subscribe({ customer });
  business.cancel(business.subscribe({ customer: switcher }).subscription);
  await deliver();
  expect([(await drift()).state, await open()]).toEqual(["completed", {}]);

  for (const id of [wrong.id, v2.customer_account, "cus_stranger"]) table.set(id, { hasAccess: false });
  for (const { id } of [lost, browsing]) table.delete(id);
  await drift();
  expect(await open()).toEqual({
    [wrong.id]: "different",
    [v2.id]: "different",
    [lost.id]: "no_row",
    cus_stranger: "no_object",
  });
  await repair();
  expect(await open()).toEqual({ cus_stranger: "no_object" });
});

test("a table keyed by fulfilment is checked against the purchases, and repaired by the handler", async () => {
  const table = new Map();
  const rowOf = ({ state }) => ({ active: state === "fulfilled" });
  const handler = onFulfillment("orders", ({ fulfillment, write }) =>
    write("order", () => table.set(fulfillment.id, rowOf(fulfillment))),
  );
  const { business, deliver, drift, open, repair } = await startWith(table, handler, {
    type: "fulfillment",
    expect: rowOf,
  });
  const [refunded, , unpaid] = [{}, { invoiceCreation: true }, { delayed: true }].map((how) => business.checkout(how));
  const { invoice } = business.subscribe();
  await deliver();
  business.refund(refunded.charge);
  await deliver();
  expect([(await drift()).state, await open()]).toEqual(["completed", {}]);

  for (const { session } of [refunded, unpaid]) table.set(session.id, { active: true });
  table.delete(invoice.id);
  await drift();
  expect(await open()).toEqual({
    [refunded.session.id]: "different",
    [unpaid.session.id]: "no_object",
    [invoice.id]: "no_row",
  });
  await repair();
  expect(await open()).toEqual({ [unpaid.session.id]: "no_object" });
});
