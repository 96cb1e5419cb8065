import type { Environment } from "../core/settings/variables.ts";

/** Where an instance from `createHookledger` keeps its `Redirect`. */
export const REDIRECT = Symbol.for("hookledger.redirect");

/** Lets the test harness have `access` and the like use its database and simulator. */
export interface Redirect {
  /** The instance's own `env` option. */
  env?: Environment;
  /** Takes the place of all its settings. Without an argument, the instance has its own again. */
  to(environment?: Environment): Promise<void>;
}
