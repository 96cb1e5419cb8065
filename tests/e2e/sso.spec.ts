import type { Page } from "@playwright/test";
import { startHttpsProxy } from "../support/https-proxy.ts";
import { runCli } from "../support/processes.ts";
import { startProvider } from "../support/provider.ts";
import { expect, PASSWORD, signIn, startInstallation, test } from "./fixtures.ts";

test.use({ ignoreHTTPSErrors: true });

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const sessionCookieOf = async (page: Page) =>
  (await page.context().cookies()).find(({ name }) => name.endsWith("hookledger.session_token"));

async function startBehindProxy(settings: (proxyUrl: string) => Promise<object> | object) {
  const [proxy, installation] = await Promise.all([startHttpsProxy(), startInstallation()]);
  const env = Object.assign(installation.env, await settings(proxy.url));
  const app = await installation.serve();
  proxy.target = app.url;
  return { proxy, env, app, stop: () => Promise.all([proxy.close(), app.stop()]) };
}

test("behind an HTTPS proxy with passwords off, people come in through the provider or by a link from the command line", async ({
  page,
  browser,
}) => {
  let provider: Awaited<ReturnType<typeof startProvider>>;
  const { proxy, env, app, stop } = await startBehindProxy(async (url) => {
    provider = await startProvider(url);
    return {
      ...provider.env,
      HOOKLEDGER_URL: url,
      HOOKLEDGER_OIDC_NAME: "Okta",
      HOOKLEDGER_OIDC_DOMAINS: "example.com",
      HOOKLEDGER_OIDC_ADMIN_GROUPS: "owners",
      HOOKLEDGER_PASSWORDS: "off",
    };
  });
  const visitor = async () => (await browser.newContext({ ignoreHTTPSErrors: true })).newPage();
  async function logIn(tab: Page, address: string, email: string, ...groups: string[]) {
    provider.people[email] = { email, email_verified: true, groups };
    await tab.goto(address);
    await expect(tab.getByLabel("Password")).toHaveCount(0);
    await tab.getByRole("link", { name: "Continue with Okta" }).click();
    await tab.getByLabel("Account").fill(email);
    await tab.getByRole("button", { name: "Log in" }).click();
    return tab;
  }
  try {
    await logIn(page, `${proxy.url}/settings/users`, "ada@example.com", "owners");
    await expect(page).toHaveURL(`${proxy.url}/settings/users`);
    expect(await sessionCookieOf(page)).toMatchObject({
      name: "__Secure-hookledger.session_token",
      secure: true,
      httpOnly: true,
      sameSite: "Lax",
    });

    const stranger = await logIn(await visitor(), proxy.url, "sam@partner.test");
    await expect(stranger.getByText("You have no invitation")).toBeVisible();
    expect(await sessionCookieOf(stranger)).toBeUndefined();

    await page.getByRole("textbox", { name: "E-mail" }).fill("sam@partner.test");
    await page.getByRole("button", { name: "Invite" }).click();
    proxy.client = "192.0.2.77";
    const sam = await logIn(await visitor(), await page.locator("output").innerText(), "sam@partner.test");
    await expect(sam).toHaveURL(`${proxy.url}/`);
    expect((await sam.goto(`${proxy.url}/settings/users`))?.status()).toBe(403);

    await page.reload();
    await page.getByRole("row", { name: "sam@partner.test" }).getByRole("button", { name: "Manage" }).click();
    await page.getByRole("button", { name: "End sessions" }).click();
    await expect(page.getByText("Ended 1 session of sam@partner.test.")).toBeVisible();
    await sam.goto(proxy.url);
    await expect(heading(sam)).toHaveText("Sign in");
    await page.goto(`${proxy.url}/audit?actor=Sam&action=user.sign_in`);
    await expect(page.getByRole("row", { name: "user.sign_in" })).toContainText("address: 192.0.2.77");

    await page.getByRole("button", { name: "Account of" }).click();
    await page.getByRole("button", { name: "Sign out" }).click();
    await expect(heading(page)).toHaveText("Sign in");
    expect(await sessionCookieOf(page)).toBeUndefined();
    await provider.close();
    await page.goto((await runCli(["user", "link", "ada@example.com"], { env })).stdout);
    await page.getByRole("button", { name: "Sign in" }).click();
    await expect(page.getByRole("button", { name: "Account of ada@example.com" })).toBeVisible();
    expect(app.output()).not.toContain(provider.env.HOOKLEDGER_OIDC_CLIENT_SECRET);
  } finally {
    await Promise.all([stop(), provider.close()]);
  }
});

test("behind an HTTPS proxy the cookie is Secure with no setting, and wrong passwords count by the proxy's word", async ({
  page,
}) => {
  const { proxy, env, stop } = await startBehindProxy(() => ({}));
  try {
    await runCli(["user", "add", "ada@example.com", "--role", "admin", "--password-stdin"], { env, stdin: PASSWORD });
    for (let guess = 0; guess < 10; guess++) {
      await page.setExtraHTTPHeaders({ "x-forwarded-for": `198.51.100.${guess}` });
      await page.goto(proxy.url);
      await signIn(page, "ada@example.com", "not the password");
      await expect(page.getByText("the password is wrong")).toBeVisible();
    }
    await signIn(page, "ada@example.com");
    await expect(page.getByText("Too many wrong passwords")).toBeVisible();
    proxy.client = "192.0.2.2";
    await signIn(page, "ada@example.com");
    await expect(page).toHaveURL(`${proxy.url}/`);
    expect(await sessionCookieOf(page)).toMatchObject({ secure: true, httpOnly: true });
  } finally {
    await stop();
  }
});
