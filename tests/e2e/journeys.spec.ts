import { expect, openAs, signIn, test } from "./fixtures.ts";

const heading = (page) => page.getByRole("heading", { level: 1 });
const region = (page, name) => page.getByRole("region", { name, exact: true });

async function searchFor(page, text) {
  await page.getByRole("searchbox").fill(text);
  await page.keyboard.press("Enter");
}

test("support finds out why a customer lost access from one search, by keyboard", async ({ page, context, demo }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(demo.url);
  await signIn(page, demo.email, demo.password);
  await expect(heading(page)).toHaveText("Overview");
  await expect(async () => {
    await page.keyboard.press("/");
    await expect(page.getByRole("searchbox")).toBeFocused({ timeout: 200 });
  }).toPass();
  await page.keyboard.insertText(' "Billing@Alder-Works.example.com" ');
  await page.keyboard.press("Enter");

  await expect(heading(page)).toHaveText("Alder Works");
  const answer =
    /No access since \d+ \w+ [\d :]+ UTC: renewal invoice in_\w+ failed twice \(card declined: insufficient funds\)\./;
  await expect(region(page, "Answer")).toContainText(answer);
  await expect(region(page, "Answer").getByRole("link", { name: "invoice.payment_failed" })).toBeVisible();
  await expect(region(page, "Handlers and forwards")).toContainText("Sent payment reminder 2");
  await expect(region(page, "Your own tables")).toContainText("hasAccess false");
  await expect(region(page, "Timeline")).toContainText("status active → past_due");

  await page.getByRole("button", { name: "Copy summary" }).press("Enter");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(answer);
  await page.getByRole("button", { name: "Check against Stripe now" }).press("Enter");
  await expect(region(page, "Timeline")).toContainText(`Checked against Stripe by ${demo.email}`);

  await region(page, "Timeline").getByRole("link", { name: "invoice.payment_failed" }).first().press("Enter");
  await expect(heading(page)).toHaveText("invoice.payment_failed");
  await expect(region(page, "Payload")).toContainText("attempt_count: 2");
  await page.keyboard.type("gf");
  await expect(heading(page)).toHaveText("Failures");
});

test("an engineer replays a window: the dry run, a reason, the run and its trace", async ({ page, demo }) => {
  await openAs(page, `${demo.url}/replays/new`, demo.cookie);
  await page.getByLabel("From (UTC)").fill("03/04/2026");
  await page.getByLabel("Event type").fill("invoice.payment_failed");
  await page.getByRole("checkbox", { name: "dunning" }).check();
  await page.getByRole("button", { name: "See the dry run" }).click();
  await expect(page.getByText("is ambiguous")).toBeVisible();

  await page.getByLabel("From (UTC)").fill("2d");
  await page.getByRole("button", { name: "See the dry run" }).click();
  await expect(heading(page)).toHaveText("Replay (dry run)");
  await expect(region(page, "What would run")).toContainText(/2\s*dunning Skipped as done/);

  await page.getByRole("link", { name: "Change the choices" }).click();
  await page.getByRole("checkbox", { name: /^Redo/ }).check();
  await page.getByRole("button", { name: "See the dry run" }).click();
  await expect(region(page, "What would run")).toContainText(/2\s*dunning Would run again under a new idempotency key/);
  const dryRun = page.url();
  await page.getByLabel("Reason").fill("The reminders went out blank");
  await page.getByRole("button", { name: "Confirm replay" }).dblclick();
  await expect(heading(page)).toHaveText("Replay");
  await expect(page.getByText("Completed", { exact: true })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Tasks done\s*2/);

  await page.goto(dryRun);
  await expect(page.getByText("This dry run was confirmed.")).toBeVisible();
  await page.goto(`${demo.url}/audit?action=replay.start`);
  await expect(page.getByRole("row", { name: "The reminders went out blank" })).toHaveCount(1);
  await searchFor(page, "billing@alder-works.example.com");
  await expect(region(page, "Timeline")).toContainText(`Replay by ${demo.email}`);
});

test("an engineer sees drift side by side, exports it, ignores one finding and repairs the rest", async ({
  page,
  demo,
}) => {
  await openAs(page, demo.url, demo.cookie);
  await searchFor(page, "billing@birch-labs.example.com");
  await expect(region(page, "Answer")).toContainText(
    /Has access.*But “accounts” disagrees.*hasAccess is false and should be true/,
  );

  await page.goto(`${demo.url}/drift?check=accounts`);
  const findings = page.getByRole("list", { name: "Findings" }).getByRole("listitem");
  await expect(findings).toHaveCount(3);
  await expect(findings.getByRole("row", { name: "hasAccess false true" })).toBeVisible();
  await expect(region(page, "Counts on both sides").getByRole("row", { name: "Subscription 7 7" })).toBeVisible();
  const csv = await page.request.get(
    demo.url + (await page.getByRole("link", { name: "Export CSV" }).getAttribute("href")),
  );
  expect((await csv.text()).match(/,accounts,/g)).toHaveLength(3);

  const missing = findings.filter({ hasText: "no row in your table" });
  await missing.getByRole("button", { name: "Repair or ignore" }).click();
  await missing.getByLabel("Reason").fill("They are moving workspace");
  await missing.getByRole("button", { name: "Ignore", exact: true }).click();
  await expect(findings).toHaveCount(2);

  for (const box of await findings.getByRole("checkbox").all()) await box.check();
  await page.getByRole("textbox", { name: "Reason" }).fill("Edited by hand");
  await page.getByRole("button", { name: "Repair", exact: true }).click();
  await expect(heading(page)).toHaveText("Repair");
  await expect(page.getByText("Completed", { exact: true })).toBeVisible();
  await page.goto(`${demo.url}/drift?check=accounts`);
  await expect(page.getByRole("navigation", { name: "State" })).toHaveText(/Open\s*0Repaired\s*2Ignored\s*1/);
  await searchFor(page, "billing@birch-labs.example.com");
  await expect(region(page, "Your own tables")).toContainText("hasAccess true");
});

test("a customer who paid looks broken until their dead licence task is retried", async ({ page, demo }) => {
  await openAs(page, demo.url, demo.cookie);
  await searchFor(page, "billing@heath-games.example.com");
  await expect(region(page, "Answer")).toContainText(/Paid \$480\.00.*But “issue-licence” failed/);
  const customer = page.url();
  await page.goto(`${demo.url}/failures`);
  await page.getByRole("button", { name: "Retry now" }).click();
  await expect(page.getByText("Nothing is failing.")).toBeVisible();
  await expect(async () => {
    await page.goto(customer);
    await expect(region(page, "Handlers and forwards")).toContainText("Issued a licence", { timeout: 500 });
  }).toPass();
});

test("the event list zooms from its chart, keeps its filters in the address, and refreshes by itself", async ({
  page,
  demo,
}) => {
  await openAs(page, `${demo.url}/events?source=reconcile`, demo.cookie);
  await page.getByLabel("Event type").fill("checkout.*");
  await page.getByRole("button", { name: "Filter" }).click();
  const rows = page.getByRole("table", { name: "Events" }).locator("tbody tr");
  await expect(rows).toHaveCount(3);
  await page.locator("figure a", { hasText: "Processed:" }).first().click();
  await expect(page).toHaveURL(/type=checkout.*source=reconcile.*from=.*to=/);
  await expect(rows.first()).toContainText("Recovered");

  await page.goto(`${demo.url}/events`);
  await page.mouse.move(0, 0);
  await expect(rows.first()).not.toHaveText(await rows.first().textContent());
});
