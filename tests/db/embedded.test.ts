import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startEmbeddedDatabase } from "../../lib/core/db/embedded.ts";
import { openDatabase } from "../../lib/core/db/open.ts";
import { vacuumIfEmbedded } from "../../lib/core/db/vacuum.ts";

it("refuses a second opening while the first lasts, and allows it afterwards", async () => {
  const folder = await mkdtemp(join(tmpdir(), "hookledger-embedded-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const first = await startEmbeddedDatabase(folder);
  await expect(startEmbeddedDatabase(folder)).rejects.toMatchObject({ code: "database_in_use" });
  await first.stop();
  await (await startEmbeddedDatabase(folder)).stop();
});

it("its queue does not grow with the events that have passed through", async () => {
  const dataDir = await mkdtemp(join(tmpdir(), "hookledger-embedded-"));
  const database = await openDatabase({ dataDir, connections: 2 }, { schema: "migrate" });
  onTestFinished(() => database.close().then(() => rm(dataDir, { recursive: true })));
  const { db } = database;
  const sizes = [];
  for (let wave = 0; wave < 6; wave++) {
    await db.$executeRaw`
      INSERT INTO hookledger.syncs (object_key, cause, background) SELECT md5(n::text), 'check', false FROM generate_series(1, 2000) n`;
    await db.sync.deleteMany();
    // Statistics are published at most once a second.
    await db.$executeRaw`SELECT pg_stat_force_next_flush()`;
    await vacuumIfEmbedded(database);
    sizes.push((await db.$queryRaw`SELECT pg_total_relation_size('hookledger.syncs')::int AS size`)[0].size);
  }
  expect(sizes[5]).toBeLessThan(1.25 * sizes[2]);
});
