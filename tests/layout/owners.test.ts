import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sources = ["lib", "app", "cli", "inngest"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`.replaceAll("\\", "/")))
  .filter((file) => /\.tsx?$/.test(file) && !/^lib\/(testing|core\/db\/generated)\//.test(file));

test.each([
  ["task", "lib/pipeline/tasks/task-queue.ts"],
  ["sync", "lib/pipeline/ledger/sync-queue.ts"],
])("only one file writes the %s queue", (model, owner) => {
  const write = new RegExp(
    `(INSERT INTO|UPDATE|DELETE FROM) hookledger\\.${model}s\\b|\\.${model}\\.(create|update|upsert|delete)`,
  );
  expect(sources.filter((file) => write.test(readFileSync(file, "utf8")))).toEqual([owner]);
});
