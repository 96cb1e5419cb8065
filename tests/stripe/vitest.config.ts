import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/stripe/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Stripe lists an event some seconds after it made it.
    expect: { poll: { timeout: 60_000, interval: 1000 } },
  },
});
