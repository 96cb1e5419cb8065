import { runCli } from "../support/processes.ts";
import { codeFor } from "../support/totp.ts";
import { expect, PASSWORD, signIn, startInstallation, test } from "./fixtures.ts";

test("an admin sees what a reset will stop, withdraws a link, resets a password and requires a second factor", async ({
  page,
  browser,
}) => {
  const { env, serve } = await startInstallation();
  const app = await serve();
  const heading = page.getByRole("heading", { level: 1 });
  try {
    await runCli(["user", "add", "ada@example.com", "--role", "admin", "--password-stdin"], { env, stdin: PASSWORD });
    await page.goto(`${app.url}/settings/tokens`);
    await signIn(page, "ada@example.com");
    await page.getByRole("textbox", { name: "Name" }).fill("script");
    await page.getByLabel("Role").selectOption("engineer");
    await page.getByRole("button", { name: "Make a token" }).click();
    const headers = { authorization: `Bearer ${await page.locator("output").innerText()}` };
    const apiStatus = async () => (await fetch(`${app.url}/api/v1/alerts`, { headers })).status;

    await page.goto(`${app.url}/settings/users`);
    await page.getByRole("textbox", { name: "E-mail" }).fill("sam@example.com");
    await page.getByRole("button", { name: "Invite" }).click();
    await expect(page.getByRole("row", { name: /^sam@example.com/ })).toContainText("in 3 days");
    await expect(page.locator("output")).toBeVisible();
    await page.getByRole("button", { name: "Withdraw" }).click();
    await expect(page.locator("output")).toHaveCount(0);

    await page.getByRole("button", { name: "Manage" }).click();
    await expect(page.getByText("A change to support stops the token “script”")).toBeVisible();
    await expect(page.getByText("Using it stops the token “script”")).toBeVisible();
    await page.getByRole("button", { name: "Make a reset link" }).click();
    await page.locator("output").waitFor();
    await page.goto(await page.locator("output").innerText());
    await expect(heading).toHaveText("Reset your password");
    await expect(page.getByText("This also stops the token “script”")).toBeVisible();
    expect(await apiStatus()).toBe(200);
    await page.getByLabel("New password").fill(PASSWORD);
    await page.getByRole("button", { name: "Save and sign in" }).click();
    await expect(page).toHaveURL(`${app.url}/`);
    expect(await apiStatus()).toBe(401);

    await page.goto(`${app.url}/settings/users`);
    await page.getByRole("button", { name: "Require it" }).click();
    await page.getByRole("button", { name: "Require a second factor" }).click();
    await expect(heading).toHaveText("Set up a second factor");
    expect((await page.request.get(`${app.url}/events/export`)).status()).toBe(401);
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Continue" }).click();
    const key = await page.getByLabel("Key").innerText();
    await page.getByRole("textbox", { name: "Code" }).fill(codeFor(key));
    await page.getByRole("button", { name: "Turn it on" }).click();
    await expect(page.getByText("Your second factor is on.")).toBeVisible();

    const later = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    await later.goto(`${app.url}/audit`);
    await signIn(later, "ada@example.com");
    await later.getByRole("textbox", { name: "Code" }).fill(codeFor(key, 1));
    await later.getByRole("button", { name: "Sign in" }).click();
    await expect(later).toHaveURL(`${app.url}/audit`);
  } finally {
    await app.stop();
  }
});
