import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^hookledger$/, replacement: `${root}lib/index.ts` },
      { find: /^hookledger\/testing$/, replacement: `${root}lib/testing/index.ts` },
      { find: /^@\//, replacement: root },
    ],
  },
  test: {
    include: ["tests/**/*.test.ts", "examples/**/*.test.ts"],
    exclude: ["tests/e2e/**", "tests/stripe/**", "**/node_modules/**"],
    globalSetup: "tests/support/global-setup.ts",
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
});
