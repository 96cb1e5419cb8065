import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { createInstallation } from "../support/installation.ts";
import { query } from "../support/postgres.ts";
import { nextSecond } from "../support/time.ts";

/** A `hookledger.config.ts` with these handlers. `note` appends a line to the journal that all processes share. */
export const configOf = (...handlers: string[]) => ({
  "hookledger.config.ts": `
    import { appendFileSync } from "node:fs";
    import { setTimeout as sleep } from "node:timers/promises";
    import { defineConfig, onEvent, onFulfillment, onObject } from "hookledger";
    const note = (line) => appendFileSync(process.env.JOURNAL, line + "\\n");
    export default defineConfig({ handlers: [${handlers.join(",")}] });`,
});

export const shipping = (name = "ship", options = {}, word = "") => `
  onFulfillment("${name}", ({ fulfillment: { id, state }, once }) =>
    once(id + state, null, () => note("${word}" + state + " " + id)), ${JSON.stringify(options)})`;

export const noting = (name: string, types: string[]) => `
  onEvent(${JSON.stringify(types)}, "${name}", ({ event }) => note("${types.length}: " + event.type))`;

/** A database, a simulated Stripe, and real processes whose effects go to one journal. */
export async function createDeployment(shared: Record<string, string | undefined> = {}) {
  const installation = await createInstallation();
  const folder = await mkdtemp(join(tmpdir(), "hookledger-journal-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const env = {
    JOURNAL: join(folder, "journal"),
    HOOKLEDGER_IN_FLIGHT_SECONDS: "0",
    HOOKLEDGER_RETRY_SECONDS: "0.1",
    HOOKLEDGER_STRIPE_RATE_LIMIT: "100000",
    HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "100000",
    ...shared,
  };
  const { DATABASE_URL: url = "" } = installation.env as Record<string, string>;
  const journal = async () => (await readFile(env.JOURNAL, "utf8").catch(() => "")).split("\n").filter(Boolean).sort();
  const select = async (sql: string, at = url) => (await query(at, sql)).map((row) => Object.values(row)[0]);
  return {
    ...installation,
    url,
    journal,
    select,
    business: installation.sim.business,
    start: (files = {}, more = {}, args: string[] = []) =>
      installation.serve("start", { files, args, env: { ...env, ...more } }),
    run: (args: string[], files = {}, more = {}) => installation.run(args, { files, env: { ...env, ...more } }),
    launch: (args: string[], files = {}, more = {}) => installation.launch(args, { files, env: { ...env, ...more } }),
    /** Delivers what is queued, and waits until every object has been read. */
    async deliver(at = url) {
      await installation.endpoint.deliver();
      await expect.poll(() => select("SELECT count(*)::int FROM hookledger.syncs", at)).toEqual([0]);
    },
    nextSecond,
    tasks: (at = url) => select("SELECT consumer || ' ' || state FROM hookledger.tasks ORDER BY 1", at),
    firing: (at = url) => select("SELECT kind FROM hookledger.alerts WHERE resolved_at IS NULL ORDER BY 1", at),
  };
}
