import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect as impatiently, type Page } from "@playwright/test";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { findChromium } from "../support/chromium.ts";
import { hasInngestServer, startInngestServer } from "../support/inngest-server.ts";
import { freePort } from "../support/ports.ts";
import { query, startCluster } from "../support/postgres.ts";
import { launchNode } from "../support/processes.ts";

const expect = impatiently.configure({ timeout: 60_000 });

async function reloadUntil(page: Page, text: string): Promise<void> {
  await expect.poll(() => page.reload().then(() => page.locator("body").innerText())).toContain(text);
}

/**
 * Uses the built `examples/next-app` in `folder` as a buyer would. Its handlers run on a real Inngest server where
 * `INNGEST_BIN` names one, and otherwise on the embedded runner.
 */
export async function useExample(folder: string): Promise<void> {
  const [cluster, sim, port] = await Promise.all([startCluster(), startSimulator(), freePort()]);
  const inngest = hasInngestServer ? await startInngestServer(cluster.url) : undefined;
  const url = `http://127.0.0.1:${port}`;
  const endpoint = sim.endpoint({ url: `${url}/api/webhooks/stripe` });
  const env = {
    DATABASE_URL: cluster.url,
    STRIPE_API_BASE: sim.url,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
    ...inngest?.env,
  };
  await query(cluster.url, readFileSync(join(folder, "prisma/migrations/0001_accounts/migration.sql"), "utf8"));
  const next = [join(folder, "node_modules/next/dist/bin/next"), "start", "-H", "127.0.0.1", "-p", String(port)];
  const [app, browser] = await Promise.all([
    launchNode(next, { cwd: folder, env }),
    chromium.launch({ executablePath: findChromium(), args: ["--disable-background-networking"] }),
  ]);
  try {
    await app.printed(/Ready/);
    if (inngest) expect((await fetch(`${url}/api/inngest`, { method: "PUT" })).status).toBe(200);
    const page = await browser.newPage();
    const deliver = async () => expect((await endpoint.deliver({ duplicate: 1, order: "shuffled" })).failed).toBe(0);

    const customer = sim.business.createCustomer({ name: "Alder Works", email: "alder@example.com" });
    await deliver();
    await page.goto(url);
    await reloadUntil(page, "Alder Works: 0 credits");
    await page.getByRole("link", { name: "Alder Works" }).click();
    await expect(page.getByRole("heading")).toHaveText("Subscribe to see your reports");

    // The buyer is back before the webhook, which then comes twice.
    const { session, subscription } = sim.business.checkout({ mode: "subscription", customer, amount: 4200 });
    await page.goto(`${url}/thanks?session_id=${session.id}`);
    await reloadUntil(page, "Your credits are ready");
    await deliver();
    await page.goto(`${url}/accounts/${customer.id}`);
    await reloadUntil(page, "Your reports");

    sim.business.cancel(subscription?.id ?? "");
    await deliver();
    await reloadUntil(page, "Subscribe to see your reports");
    await expect
      .poll(() => query(cluster.url, "SELECT FROM hookledger.events WHERE processed_at IS NULL AND state <> 'ignored'"))
      .toEqual([]);
    await page.goto(url);
    await expect(page.getByRole("listitem")).toHaveText("Alder Works: 42 credits");
    expect(app.output().match(/To alder@example.com: .*<h1>Thank you<.*You have 42 credits/g)).toHaveLength(1);

    if (inngest) {
      const body = JSON.stringify({ name: "shop/statements.requested", data: {} });
      await fetch(`${inngest.url}/e/${inngest.env.INNGEST_EVENT_KEY}`, { method: "POST", body });
      await app.printed(/Your statement/);
      expect(await query(cluster.url, "SELECT FROM hookledger.attempts WHERE inngest_run_id IS NULL")).toEqual([]);
    }
  } catch (error) {
    console.error(app.output());
    throw error;
  } finally {
    await Promise.all([browser.close(), app.stop("SIGKILL"), inngest?.destroy(), sim.close()]);
    await cluster.remove();
  }
}
