import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startEmbeddedDatabase } from "../../lib/core/db/embedded.ts";

it("refuses a second opening while the first lasts, and allows it afterwards", async () => {
  const folder = await mkdtemp(join(tmpdir(), "hookledger-embedded-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const first = await startEmbeddedDatabase(folder);
  await expect(startEmbeddedDatabase(folder)).rejects.toMatchObject({ code: "database_in_use" });
  await first.stop();
  await (await startEmbeddedDatabase(folder)).stop();
});
