import { expect, openAs, test } from "./fixtures.ts";

test("failures name their customers, and dismissing leaves one that died while the dialog was open", async ({
  page,
  app,
}) => {
  const { sim, endpoint, url, cookies } = app;
  async function failFor(name: string) {
    sim.business.subscribe({ customer: sim.business.createCustomer({ name }) });
    await endpoint.deliver();
    await expect.poll(async () => (await page.request.get(`${url}/failures`)).text()).toContain(name);
  }
  await openAs(page, url, cookies.engineer);
  await failFor("Ada Byron");
  await page.goto(`${url}/failures`);
  await expect(page.getByRole("link", { name: "Ada Byron" })).toBeVisible();
  await page.getByRole("button", { name: "Dismiss…" }).click();
  await page.getByLabel("Reason").fill("Shipped by hand");
  await failFor("Grace Murray");
  await page.getByRole("button", { name: "Dismiss", exact: true }).click();
  await expect(page.getByRole("link", { name: "Ada Byron" })).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Grace Murray" })).toBeVisible();
});

test("a redo's dry run shows stored inputs without their secrets, and is narrowed to the ticked keys", async ({
  page,
  app,
}) => {
  const { sim, endpoint, url, cookies, env } = app;
  const [{ invoice }, other] = [sim.business.subscribe(), sim.business.subscribe()];
  await endpoint.deliver();
  await openAs(page, `${url}/replays/new?from=1h&consumer=chatty&redo=on`, cookies.engineer);
  for (const { id } of [invoice, other.invoice])
    await expect.poll(async () => (await page.request.get(`${url}/objects/${id}`)).text()).toContain("giving");
  await page.getByRole("button", { name: "See the dry run" }).click();
  await expect(page.getByRole("columnheader", { name: "Stored input" })).toBeVisible();
  expect(await (await page.request.get(page.url())).text()).not.toContain(env.STRIPE_WEBHOOK_SECRET);
  await page.getByRole("checkbox", { name: `Redo ${invoice.id}` }).check();
  await page.getByRole("button", { name: "Redo only the ticked…" }).click();
  await expect(page.getByLabel("Only these keys")).toHaveValue(invoice.id);
  await page.getByRole("button", { name: "See the dry run" }).click();
  await expect(page.locator("summary", { hasText: "Would run again" })).toHaveText(/^1\s*chatty/);
  await page.getByLabel("Reason").fill("One was wrong");
  const dryRun = page.url();
  await page.getByRole("button", { name: "Confirm replay" }).click();
  await expect(page.getByRole("main")).toContainText(/Replayed\s*\d/);
  await page.goto(dryRun);
  await expect(page.getByRole("link", { name: "See the replay" })).toBeVisible();
});
