import { query } from "../support/postgres.ts";
import { expect, openAs, test } from "./fixtures.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const auditRows = async (page, url, action) =>
  (await (await page.request.get(`${url}/audit?action=${action}`)).text()).split(`>${action}</code>`).length - 1;

/** Opens a page, and waits until its script runs. */
async function openLive(page, url, cookie) {
  await openAs(page, url, cookie);
  await expect(async () => {
    await page.keyboard.press("/");
    await expect(page.getByRole("searchbox")).toBeFocused({ timeout: 200 });
  }).toPass();
  await page.getByRole("searchbox").blur();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a dialog keeps the keyboard and the pointer from the page behind it", async ({ page, app }) => {
  await openLive(page, `${app.url}/settings`, app.cookies.engineer);
  const behind = await middleOf(button(page, "Pause chatty"));
  const pauses = await auditRows(page, app.url, "work.pause");
  await button(page, "Pause everything").click();
  for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
    await page.keyboard.press(key);
    await expect(page.locator("dialog :focus")).toHaveCount(1);
  }
  await page.mouse.dblclick(...behind);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  expect(await auditRows(page, app.url, "work.pause")).toBe(pauses);
});

test("the second click of a double click on Pause does not resume, and the notice stays on its page", async ({
  page,
  app,
}) => {
  await openLive(page, `${app.url}/settings`, app.cookies.engineer);
  const resumes = await auditRows(page, app.url, "work.resume");
  await page.mouse.click(...(await middleOf(button(page, "Pause chatty"))));
  await expect(page.getByRole("status")).toContainText("Paused chatty");
  await button(page, "Resume chatty").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole("link", { name: "Overview" }).click();
  await expect(page.getByRole("main")).toContainText('"chatty" is paused');
  expect(await page.getByRole("status").textContent()).toBe("");
  expect(await auditRows(page, app.url, "work.resume")).toBe(resumes);

  await page.goto(`${app.url}/settings`);
  await button(page, "Pause everything").click();
  await button(page, "Pause").click();
  await expect(page.getByRole("row", { name: "broken" })).toContainText("All paused");
  await button(page, "Resume everything").click();
  await expect(page.getByRole("status")).toContainText("Still paused, until resumed by name: chatty.");
  await button(page, "Resume chatty").click();
  await expect(page.getByRole("row", { name: "chatty" })).toContainText("Healthy");
});

test("an engineer retires a name, activates it again, and activates a restored database", async ({ page, app }) => {
  const { url, cookies, env } = app;
  test.skip(!env.DATABASE_URL, "It needs a second connection to the database");
  const row = page.getByRole("row", { name: "chatty" });
  await openLive(page, `${url}/settings`, cookies.engineer);
  await button(row, "Retire").click();
  await expect(page.getByRole("dialog")).toContainText("at present 0 tasks.");
  await button(page.getByRole("dialog"), "Retire").click();
  await expect(row).toContainText(/Retired\s*Still deployed/);
  await button(page, "Activate chatty").click();
  await expect(row).toContainText("Healthy");

  await query(env.DATABASE_URL, "UPDATE hookledger.installation SET restored_at = now(), activated_at = NULL");
  await page.mouse.move(0, 0);
  await expect(page.getByRole("main")).toContainText("this database is a copy, a restored backup");
  await expect(row).toContainText("Held");
  await button(page, "Activate").click();
  await button(page.getByRole("dialog"), "Activate").click();
  await expect(row).toContainText("Healthy");
  await openAs(page, `${url}/settings`, cookies.support);
  await expect(page.getByRole("button", { name: /Retire|Activate|Pause/ })).toHaveCount(0);
});

test("while the server is away, a page stays up and a form keeps what was typed", async ({ page, context, app }) => {
  await openLive(page, `${app.url}/settings`, app.cookies.admin);
  await context.setOffline(true);
  await expect(button(page, "Reconnecting…")).toBeVisible();
  await context.setOffline(false);
  await expect(button(page, "Auto-refresh")).toBeVisible();

  await openLive(page, `${app.url}/settings/tokens`, app.cookies.admin);
  await page.getByLabel("Name").fill("Typed on a train");
  await context.setOffline(true);
  await page.getByLabel("Name").press("Enter");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("The server did not answer");
  await context.setOffline(false);
  await page.getByLabel("Name").press("Enter");
  await expect(page.getByRole("row", { name: "Typed on a train" })).toHaveCount(1);
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });

  test("a reload makes no second token, and a dialog works", async ({ page, app }) => {
    await openAs(page, `${app.url}/settings/tokens`, app.cookies.admin);
    await page.getByLabel("Name").fill("Only one");
    await page.getByLabel("Name").press("Enter");
    await expect(page.locator("output")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("This form has been sent already");
    const row = page.getByRole("row", { name: "Only one" });
    await expect(row).toHaveCount(1);
    await button(row, "Revoke").click();
    await button(page.getByRole("dialog"), "Revoke the token").click();
    await expect(page.getByRole("status")).toContainText("Revoked the token.");
  });
});

test("paging and export keep the window that the page showed, and Filter keeps the rest of the address", async ({
  page,
  app,
}) => {
  const { sim, endpoint, url, cookies } = app;
  const deliver = async () => {
    sim.business.createCustomer();
    return (await endpoint.deliver()).acknowledged.at(-1);
  };
  const [first, shown] = [await deliver(), await deliver()];
  await openAs(page, `${url}/deliveries?from=1h&limit=1&source=webhook`, cookies.support);
  const [exported, older] = await Promise.all(
    ["Export CSV", "Older"].map((name) => page.getByRole("link", { name }).getAttribute("href")),
  );
  for (const href of [exported, older]) expect(href).toMatch(/from=\d{4}-.*to=\d{4}-/);
  const later = await deliver();
  const csv = await (await page.request.get(url + exported)).text();
  expect([first, shown, later].map((id) => csv.includes(id))).toEqual([true, true, false]);

  await page.getByPlaceholder("Any id").fill(first);
  await button(page, "Filter").click();
  await expect(page).toHaveURL(new RegExp(`limit=1&.*object=${first}.*source=webhook`));
  await expect(page.getByRole("table", { name: "Deliveries" })).toContainText(first);
});

test("an address that cannot be decoded is a miss and no fault", async ({ page, app }) => {
  await openAs(page, app.url, app.cookies.support);
  for (const [path, status] of [
    ["/objects/%E0", 200],
    ["/runs/run_%", 404],
    ["/api/v1/objects/%E0", 400],
  ])
    expect((await page.request.get(app.url + path)).status(), path).toBe(status);
});
