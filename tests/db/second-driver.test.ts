import { createRequire } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../../lib/core/db/client.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";

// Our code gets a copy of its own, as it does when the app's `pg` is another version, and Prisma's adapter does not.
vi.mock("pg", async (original) => {
  await original();
  const require = createRequire(import.meta.url);
  for (const file of Object.keys(require.cache)) if (/node_modules.pg(-pool)?\b/.test(file)) delete require.cache[file];
  return { default: require("pg") };
});

test.skipIf(!hasPostgres)("Prisma uses our pool when its adapter has another copy of the driver", async () => {
  const { url, drop } = await createTestDatabase({ empty: true });
  onTestFinished(drop);
  // Should Prisma make a pool of its own, it must not reach a server on the default port.
  vi.stubEnv("PGHOST", import.meta.dirname);
  const { db, pool, close } = connect({ connectionString: url, max: 1 });
  onTestFinished(close);
  const backend = "SELECT pg_backend_pid()";
  expect(await db.$queryRawUnsafe(backend)).toEqual((await pool.query(backend)).rows);
});
