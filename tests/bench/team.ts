import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { listen } from "../support/http.ts";

export const TEAM_TABLES = `
  CREATE TABLE plans (customer_id text PRIMARY KEY, has_access boolean NOT NULL);
  CREATE TABLE grants (id text PRIMARY KEY, amount bigint NOT NULL, at timestamptz NOT NULL DEFAULT clock_timestamp())`;

export const PLAN = `
  onCustomer("plan", ({ customerId, hasAccess, within }) => within(db).write("plan", (tx) =>
    tx.query("INSERT INTO plans VALUES ($1, $2) ON CONFLICT (customer_id) DO UPDATE SET has_access = $2", [customerId, hasAccess])))`;

/** A purchase with `seconds` in its metadata takes that long. */
export const CREDITS = `
  onFulfillment("credits", async ({ fulfillment: { id, amountPaid, metadata }, within }) => {
    if (metadata.seconds) await new Promise((resolve) => setTimeout(resolve, metadata.seconds * 1000));
    await within(db).once(id, amountPaid, async (amount, tx) => void (await tx.query("INSERT INTO grants VALUES ($1, $2)", [id, amount])));
  })`;

/** A team's config, whose handlers write to `TEAM_TABLES` in the ledger's database. */
export const configWith = (...handlers: string[]) => ({
  "hookledger.config.ts": `
    import { defineConfig, fromPg, onCustomer, onFulfillment } from "hookledger";
    import pg from ${JSON.stringify(fileURLToPath(import.meta.resolve("pg")))};
    const db = fromPg(new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 20 }));
    export default defineConfig({ handlers: [${handlers.join(",")}] });`,
});

/** A team's app. With no `answer`, it takes every event unread. */
export async function startDestination(answer?: (event) => number | Promise<number>) {
  const destination = { taken: 0 };
  const server = createServer(async (request, response) => {
    const chunks = [];
    await new Promise((resolve) => request.on("data", (chunk) => chunks.push(chunk)).on("end", resolve));
    response.statusCode = answer ? await answer(JSON.parse(Buffer.concat(chunks).toString())) : 200;
    if (response.statusCode === 200) destination.taken++;
    response.end();
  });
  const { url, close } = await listen(server);
  return Object.assign(destination, {
    close,
    env: { HOOKLEDGER_FORWARD_URL: url, HOOKLEDGER_FORWARD_SECRET: "whsec_shop" },
  });
}
