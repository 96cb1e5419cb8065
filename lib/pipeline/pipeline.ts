import type { Core } from "../core/core.ts";
import type { Settings } from "../core/settings/settings.ts";
import type { Wake } from "../core/work.ts";
import type { StripeAccount } from "../stripe/account.ts";
import type { Consumer } from "./consumers/consumer.ts";
import type { OnError } from "./ledger/report.ts";

/** A worker of the deployment runs the team's code. A client has none of it: it writes requests and reads results. */
export type ProcessRole = "worker" | "client";

/** What this process is in the middle of, which the database cannot know for certain. */
export interface RunningWork {
  /** The calls of `once` that have not ended, by handler and key. They can outlast their task. */
  effects: Map<string, Promise<unknown>>;
  /** It is retrying a task that was cut off, and takes no second one meanwhile. */
  hasCutOffTask: boolean;
  /** Ends when the objects of waiting tasks have been listed. */
  listing: Promise<void>;
}

/** What the way of an event needs, from the ledger to the effect. */
export interface Pipeline extends Core {
  settings: Pick<Settings, "work" | "server" | "stripe" | "database" | "inngest" | "pastDueGraceDays">;
  stripe: StripeAccount;
  consumers: Consumer[];
  checks: { name: string; type: string }[];
  /** Recorded with each attempt, so that a bad deploy's work can be found and replayed. */
  release: string;
  onError?: OnError;
  role: ProcessRole;
  /** Names its row in `workers`. */
  processId: string;
  running: RunningWork;
  /** Sets `now` by the database's clock. */
  syncClock(): Promise<void>;
  wake: Wake;
}
