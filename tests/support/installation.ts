import { onTestFinished } from "vitest";
import { startSimulator } from "../../lib/testing/simulator/index.ts";
import { createTestDatabase } from "./database.ts";
import { query } from "./postgres.ts";
import { type AppOptions, type LaunchOptions, launchCli, startApp } from "./processes.ts";

/** A database and a simulated Stripe for one test, and the built commands pointed at them. All of it ends with the test. */
export async function createInstallation({ config, empty }: { config?: string; empty?: boolean } = {}) {
  const database = await createTestDatabase({ empty });
  onTestFinished(database.drop);
  const sim = await startSimulator();
  onTestFinished(() => sim.close());
  const endpoint = sim.endpoint();
  const env = {
    ...database.env,
    STRIPE_API_BASE: sim.url,
    STRIPE_SECRET_KEY: sim.secretKey,
    STRIPE_WEBHOOK_SECRET: endpoint.secret,
  };
  const here = (options: LaunchOptions = {}): LaunchOptions => ({
    files: config ? { "hookledger.config.ts": config } : {},
    ...options,
    env: { ...env, ...options.env },
  });

  async function launch(args: string[], options?: LaunchOptions) {
    const command = await launchCli(args, here(options));
    onTestFinished(async () => void (await command.stop("SIGKILL")));
    return command;
  }

  return {
    sim,
    endpoint,
    env,
    launch,
    run: async (args: string[], options?: LaunchOptions) => (await launch(args, options)).exited,
    /** Starts a server, and points the endpoint at it. */
    async serve(how: Parameters<typeof startApp>[0], options: AppOptions = {}) {
      const app = await startApp(how, here(options));
      onTestFinished(async () => void (await app.stop("SIGKILL")));
      endpoint.url = `${app.url}/api/webhooks/stripe`;
      return app;
    },
    /** The first column of each row. It needs a PostgreSQL server. */
    async select(sql: string) {
      return (await query(database.url as string, sql)).map((row) => Object.values(row)[0]);
    },
  };
}
