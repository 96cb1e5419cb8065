import { databaseClock } from "../core/clock.ts";
import { type OpenOptions, openPools, type Pools } from "../core/db/pools.ts";
import { createLog, type Log, type Logger, passedTo } from "../core/log.ts";
import type { Settings } from "../core/settings/settings.ts";
import type { Wake } from "../core/work.ts";
import { type IntakeWatch, watchIntake } from "../operations/health/intake.ts";
import { createReceiver, type Receiver, type ReceiverOptions } from "../pipeline/ledger/receive.ts";

/** The part of an instance that stores deliveries. A cold start can answer Stripe before it has loaded the rest. */
export interface Front {
  settings: Settings;
  log: Log;
  now(): Date;
  syncClock(): Promise<void>;
  database: Pools;
  intake: IntakeWatch;
  /** Verifies a delivery and commits it. A 200 is only ever given after that commit. */
  receive: Receiver["receive"];
  wake: Wake;
  /** Has a runner told of each `wake`. Returns the function that ends this. */
  onWake(listener: Wake): () => void;
  close(): Promise<void>;
}

export interface FrontOptions extends OpenOptions, Pick<ReceiverOptions, "admit"> {
  settings: Settings;
  log?: Log;
  logger?: Logger;
  now?: () => Date;
}

export async function openFront(options: FrontOptions): Promise<Front> {
  const { settings, admit, logger, log = createLog(settings.logLevel, logger && passedTo(logger)) } = options;
  const database = await openPools(settings.database, options);
  const clock = databaseClock(database.pool);
  const core = { log, now: options.now ?? clock.now };
  const intake = watchIntake(core, database.intake, settings);
  const listeners = new Set<Wake>();
  const wake: Wake = async (work) => void (await Promise.all([...listeners].map((listener) => listener(work))));
  const receiver = createReceiver(core, {
    pools: database,
    secrets: settings.stripe.webhookSecrets,
    wake,
    admit,
    watch: intake,
    now: options.now ?? (() => new Date()),
  });
  return {
    ...core,
    settings,
    syncClock: clock.sync,
    database,
    intake,
    receive: receiver.receive,
    wake,
    onWake(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close: () => receiver.close().then(database.close),
  };
}
