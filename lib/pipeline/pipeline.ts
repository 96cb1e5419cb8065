import type { Core } from "../core/core.ts";
import type { Settings } from "../core/settings/settings.ts";
import type { Wake } from "../core/work.ts";
import type { StripeAccount } from "../stripe/account.ts";
import type { Consumer } from "./consumers/consumer.ts";

/** A server is the deployment: its handlers and settings become the database's. A command only uses the database. */
export type ProcessRole = "deployment" | "command";

/** What the way of an event needs, from the ledger to the effect. */
export interface Pipeline extends Core {
  settings: Pick<Settings, "work" | "server" | "pastDueGraceDays">;
  stripe: StripeAccount;
  consumers: Consumer[];
  /** Recorded with each attempt, so that a bad deploy's work can be found and replayed. */
  release: string;
  role: ProcessRole;
  wake: Wake;
}
