export { type Harness, type HarnessOptions, type RecordedEffect, type RecordedTask, startHarness } from "./harness.ts";
export * from "./simulator/index.ts";
