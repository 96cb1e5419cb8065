import { fromPg, onFulfillment } from "hookledger";
import pg from "pg";
import { type Call, FORWARDED, teamHandlers } from "../model/handlers.ts";

const { DATABASE_URL, TEAM_URL = "", SHOP_URL, SHOP_SECRET, TIME_LIMIT_SECONDS } = process.env;
const timeoutSeconds = Number(TIME_LIMIT_SECONDS);

async function call(call: Call | { key: string; moment: string }) {
  await (await fetch(TEAM_URL, { method: "POST", body: JSON.stringify({ ...call, pid: process.pid }) })).text();
}

const pool = new pg.Pool({ connectionString: DATABASE_URL, application_name: "team", max: 2 });
const db = fromPg(pool.on("error", () => {}));

/** Tells the rig of the two moments at which a crash would make it count wrong. */
const counter = onFulfillment(
  "counter",
  async ({ fulfillment: { id: key }, within }) => {
    await within(db).once(key, key, async (id, tx) => {
      await tx.query("INSERT INTO counted VALUES ($1)", [id]);
      await tx.query("UPDATE counter SET purchases = purchases + 1");
      await call({ key, moment: "transaction" });
    });
    await call({ key, moment: "commit" });
  },
  { timeoutSeconds },
);

export default {
  handlers: [...teamHandlers(call, { timeoutSeconds, concurrency: 30 }), counter],
  forward: [{ name: "shop", url: SHOP_URL, secret: SHOP_SECRET, types: FORWARDED, timeoutSeconds, concurrency: 30 }],
};
