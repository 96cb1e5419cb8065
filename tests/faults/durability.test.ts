import { expect, onTestFinished, test } from "vitest";
import { deployMigrations } from "../../lib/core/db/migrate.ts";
import { onEvent } from "../../lib/index.ts";
import { findPostgres, query, startCluster } from "../support/postgres.ts";
import { startSystem } from "../support/system.ts";

test.skipIf(!findPostgres())(
  "a 200 and a completed effect survive a crash of a server whose commits do not wait for the disk",
  async () => {
    const cluster = await startCluster({ settings: { synchronous_commit: "off", wal_writer_delay: "10s" } });
    onTestFinished(cluster.remove);
    await deployMigrations(cluster.url);
    const welcome = onEvent("customer.created", "welcome", ({ current, once }) => once(current.id, null, () => "Sent"));
    const { business, deliver } = await startSystem({
      config: { handlers: [welcome] },
      env: { DATABASE_URL: cluster.url },
    });
    business.subscribe();
    const { acknowledged, failed } = await deliver();
    await cluster.restart("immediate");

    const stored = await query(cluster.url, "SELECT id FROM hookledger.events");
    expect([failed, stored.map(({ id }) => id).sort()]).toEqual([0, acknowledged.sort()]);
    expect(await query(cluster.url, "SELECT state FROM hookledger.effects")).toEqual([{ state: "done" }]);
  },
);
