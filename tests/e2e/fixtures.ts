import { test as base, expect, type Page } from "@playwright/test";
import { ROLES } from "../../lib/auth/roles.ts";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { createTestDatabase } from "../support/database.ts";
import { launchCli, startApp } from "../support/processes.ts";

export const PASSWORD = "correct horse battery";

/** Puts every secret that it can reach into what a handler says, stores and throws. */
const CARELESS_CONFIG = `
import { defineConfig, onEvent, onFulfillment, PermanentError } from "hookledger";
const secrets = process.env.STRIPE_SECRET_KEY + " " + process.env.STRIPE_WEBHOOK_SECRET;
export default defineConfig({
  handlers: [
    onEvent("invoice.paid", "chatty", async ({ current, once }) => {
      await once(current.id, secrets, () => ({ secrets, link: current.hosted_invoice_url }));
      return "Sent " + current.invoice_pdf + " with " + secrets;
    }),
    onFulfillment("broken", () => { throw new PermanentError("Refused <script>window.ran = 1</script> " + secrets); }),
  ],
});`;

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: /sign in/i }).click();
}

/** The cookie of a new session, from Better Auth's own route. */
export async function sessionCookie(url: string, email: string, password = PASSWORD) {
  const answer = await fetch(`${url}/api/auth/sign-in/email`, {
    method: "POST",
    headers: { "content-type": "application/json", origin: url },
    body: JSON.stringify({ email, password }),
  });
  expect(answer.status).toBe(200);
  return answer.headers.getSetCookie()[0].split(";")[0];
}

export async function openAs(page: Page, url: string, cookie: string) {
  const [name, value] = cookie.split(/=(.*)/);
  await page.context().addCookies([{ name, value, url: new URL(url).origin }]);
  await page.goto(url);
}

/** A new installation, with nobody in it. */
export async function startInstallation() {
  const [database, sim] = await Promise.all([createTestDatabase(), startSimulator()]);
  const endpoint = sim.endpoint();
  const env = {
    ...database.env,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    STRIPE_API_BASE: sim.url,
  };
  return {
    sim,
    endpoint,
    env,
    async serve() {
      const app = await startApp("start", { env, files: { "hookledger.config.ts": CARELESS_CONFIG } });
      endpoint.url = `${app.url}/api/webhooks/stripe`;
      const stop = async () => {
        await app.stop();
        await sim.close();
        await database.drop();
      };
      return { ...app, stop };
    },
  };
}

async function startStaffed() {
  const installation = await startInstallation();
  for (const role of ROLES) {
    const args = ["user", "add", `${role}@example.com`, "--role", role, "--password-stdin"];
    expect(await (await launchCli(args, { env: installation.env, stdin: PASSWORD })).exited).toMatchObject({ code: 0 });
  }
  const app = await installation.serve();
  const cookies = await Promise.all(
    ROLES.map(async (role) => [role, await sessionCookie(app.url, `${role}@example.com`)]),
  );
  return { ...installation, ...app, cookies: Object.fromEntries(cookies) };
}

async function startDemo() {
  const demo = await launchCli(["demo", "--port", "0"]);
  const [, url, email, password] = await demo.printed(/Sign in at +(\S+)\s+E-mail +(\S+)\s+Password +(\S+)\n/);
  return { url, email, password, cookie: await sessionCookie(url, email, password), stop: demo.stop };
}

function forWorker<Server extends { stop(): Promise<unknown> }>(start: () => Promise<Server>) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  const fixture = async ({}, use: (server: Server) => Promise<void>) => {
    const server = await start();
    await use(server);
    await server.stop();
  };
  return [fixture, { scope: "worker", timeout: 180_000 }] as const;
}

export const test = base.extend<
  { quiet: undefined },
  { app: Awaited<ReturnType<typeof startStaffed>>; demo: Awaited<ReturnType<typeof startDemo>> }
>({
  /** `hookledger start`, with a user of each role. */
  app: forWorker(startStaffed),
  /** `hookledger demo`, once its story has been played. */
  demo: forWorker(startDemo),
  /** Every test also fails on a script error, a hydration mismatch or a breach of the content security policy. */
  quiet: [
    async ({ context }, use) => {
      const complaints: string[] = [];
      context.on("weberror", (error) => complaints.push(error.error().message));
      context.on(
        "console",
        (message) => /Content.Security.Policy/i.test(message.text()) && complaints.push(message.text()),
      );
      await use(undefined);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
