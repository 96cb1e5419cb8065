import { setTimeout as sleep } from "node:timers/promises";
import { HookledgerError } from "../../core/errors.ts";
import type { Instance } from "../../instance/instance.ts";
import { readStatus } from "../../pipeline/deployment/status.ts";
import type { Endpoint, Simulator } from "../simulator/index.ts";

/** What a story acts on. */
export interface Stage {
  simulator: Simulator;
  /** Queues the simulator's events, and delivers them to the running app over HTTP when told to. */
  endpoint: Endpoint;
  instance: Instance;
  /** Resolves once the app has nothing left to do by itself. */
  settled(): Promise<void>;
}

export interface Story {
  /** The demo's `hookledger.config.ts`. */
  config: unknown;
  /** Settings of its own, such as quicker retries. */
  environment: Record<string, string>;
  /** What to look at, a line at a time. */
  tour: string[];
  /** The fixed part. When it has settled, the mirror must equal the simulator. */
  play(stage: Stage): Promise<void>;
  /** A little more business, every few seconds for as long as the demo runs. */
  carryOn(stage: Stage): Promise<void>;
  close(): Promise<void>;
}

const SETTLE_MS = 120_000;
const POLL_MS = 100;

export function createStage(simulator: Simulator, endpoint: Endpoint, instance: Instance): Stage {
  async function settled(): Promise<void> {
    for (const deadline = Date.now() + SETTLE_MS; ; await sleep(POLL_MS)) {
      const status = await readStatus(instance);
      if (status.drained) return;
      if (Date.now() > deadline)
        throw new HookledgerError("not_drained", `The work did not finish: ${JSON.stringify(status)}`);
    }
  }
  return { simulator, endpoint, instance, settled };
}
