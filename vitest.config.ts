import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

/** `npm run test:quick`: the way from a delivery to an effect, in one process and with no build of the app. */
const QUICK = [
  "tests/{config,simulator}/*.test.ts",
  "tests/layout/owners.test.ts",
  "tests/docs/links.test.ts",
  "tests/ledger/envelopes.test.ts",
  "tests/sync/installation.test.ts",
  "tests/acting/{handlers,purchases,recorded-purchases}.test.ts",
  "tests/runs/{findings,window}.test.ts",
  "tests/console/{answer,money,text}.test.ts",
  "tests/operations/{api,upgrade}.test.ts",
];

/** These change modules, globals or the environment. All other files share a process, and load the product once. */
const ISOLATED = [
  "examples/**/*.test.ts",
  "tests/{in-app,runners}/*.test.ts",
  "tests/db/second-driver.test.ts",
  "tests/docs/code.test.ts",
  "tests/operations/tracing.test.ts",
];

function project(name: string, include: string[], exclude: string[] = []): TestProjectInlineConfiguration {
  return {
    resolve: {
      alias: [
        { find: /^hookledger$/, replacement: `${root}lib/index.ts` },
        { find: /^hookledger\/testing$/, replacement: `${root}lib/testing/index.ts` },
        { find: /^@\//, replacement: root },
      ],
    },
    test: {
      name,
      include,
      exclude: [...exclude, "tests/e2e/**", "tests/stripe/**", "**/node_modules/**"],
      isolate: include === ISOLATED,
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000, interval: 50 } },
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      project("quick", QUICK),
      project("rest", ["tests/**/*.test.ts"], [...QUICK, ...ISOLATED]),
      project("isolated", ISOLATED),
    ],
    globalSetup: "tests/support/global-setup.ts",
    maxWorkers: 2,
  },
});
