import { query } from "../support/postgres.ts";
import { expect, openAs, test } from "./fixtures.ts";

test("a run shows its progress, and can be cancelled", async ({ page, app }) => {
  const held = app.sim.hold("/v1/products");
  await openAs(page, `${app.url}/runs/new?kind=backfill`, app.cookies.engineer);
  await page.getByRole("checkbox", { name: "Product" }).check();
  await page.getByRole("textbox", { name: "Reason" }).fill("Only the catalogue");
  await page.getByRole("button", { name: "Start the backfill" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Cancel run" }).click();
  await expect(page.getByText("Cancelled by engineer@example.com")).toBeVisible();
  held.release();
});

test("a reconciliation's dry run counts what was missed, and confirming it takes that in", async ({ page, app }) => {
  const { sim, endpoint, url, cookies } = app;
  sim.clock.at(sim.clock.now() - 5400, () => sim.business.createCustomer());
  endpoint.take();
  await openAs(page, `${url}/runs/new?kind=reconcile&from=2h&to=1h`, cookies.engineer);
  await page.getByRole("button", { name: "See the dry run" }).click();
  await page.getByLabel("Reason").fill("The proxy was down");
  await expect(page.getByRole("main")).toContainText(/Never received\s*1/);
  await expect(page.getByRole("main")).not.toContainText("Recovered");
  await page.getByRole("button", { name: "Confirm reconciliation" }).click();
  await expect(page.getByRole("main")).toContainText(/Recovered\s*1/);
});

test("a paused handler waits, and its failures can be dismissed with a reason", async ({ page, app }) => {
  const { sim, endpoint, url, cookies } = app;
  await openAs(page, `${url}/settings`, cookies.engineer);
  await page.getByRole("button", { name: "Pause broken" }).click();
  await expect(page.getByRole("row", { name: "broken" })).toContainText("Paused");
  const { session } = sim.business.checkout();
  await endpoint.deliver();
  const answer = async () => (await page.request.get(`${url}/objects/${session.id}`)).text();
  await expect.poll(async () => (await answer()).includes("“broken” is paused")).toBe(true);
  await page.getByRole("button", { name: "Resume broken" }).click();
  await expect.poll(async () => (await answer()).includes("has stopped trying")).toBe(true);

  await page.goto(`${url}/failures`);
  await page.getByText("Stack", { exact: true }).click();
  await expect(page.getByText(/at .*hookledger\.config\.ts/)).toBeVisible();
  await page.getByRole("button", { name: "Dismiss…" }).click();
  await page.getByLabel("Reason").fill("Shipped by hand");
  await page.getByRole("button", { name: "Dismiss", exact: true }).click();
  await expect(page.getByText("Nothing is failing.")).toBeVisible();
  await page.goto(`${url}/objects/${session.id}`);
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText(
    "Dismissed by engineer@example.com: Shipped by hand",
  );
});

test("an effect whose outcome is unknown is settled by an engineer, and only shown to support", async ({
  page,
  app,
}) => {
  const { sim, endpoint, url, cookies, env } = app;
  test.skip(!env.DATABASE_URL, "It needs a second connection to the database");
  const { invoice } = sim.business.subscribe();
  await endpoint.deliver();
  const forget = "UPDATE hookledger.effects SET state = 'unknown' WHERE key = $1 AND state = 'done' RETURNING key";
  await expect.poll(() => query(env.DATABASE_URL, forget, [invoice.id])).toHaveLength(1);
  const effects = page.getByRole("region", { name: "Effects with an unknown outcome" });
  await openAs(page, `${url}/failures`, cookies.support);
  await expect(effects).toContainText(invoice.id);
  await expect(page.getByRole("button", { name: /It happened|Retry/ })).toHaveCount(0);
  await openAs(page, `${url}/failures`, cookies.engineer);
  await page.getByRole("button", { name: "It happened" }).click();
  await expect(effects).toHaveCount(0);
  expect(await query(env.DATABASE_URL, "SELECT state FROM hookledger.effects WHERE key = $1", [invoice.id])).toEqual([
    { state: "done" },
  ]);
});
