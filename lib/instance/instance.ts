import { randomUUID } from "node:crypto";
import { databaseClock } from "../core/clock.ts";
import { openDatabase } from "../core/db/open.ts";
import { fingerprint } from "../core/fingerprint.ts";
import type { Log } from "../core/log.ts";
import { createLog } from "../core/log.ts";
import type { Settings } from "../core/settings/settings.ts";
import { requireStripeKey } from "../core/settings/settings.ts";
import type { Wake } from "../core/work.ts";
import { watchIntake } from "../operations/health/intake.ts";
import type { Operations } from "../operations/operations.ts";
import { triggerOf } from "../pipeline/consumers/triggers.ts";
import { reportStopped } from "../pipeline/deployment/workers.ts";
import type { Receiver } from "../pipeline/ledger/receive.ts";
import { createReceiver } from "../pipeline/ledger/receive.ts";
import type { ProcessRole } from "../pipeline/pipeline.ts";
import { connectStripe } from "../stripe/account.ts";
import type { Project } from "./project.ts";

/** One Hookledger, on one database and one Stripe account. Each of its parts takes only the slice that it needs. */
export interface Instance extends Operations {
  /** Verifies a delivery and commits it. A 200 is only ever given after that commit. */
  receive: Receiver["receive"];
  /** Has a runner told of each `wake`. Returns the function that ends this. */
  onWake(listener: Wake): () => void;
  close(): Promise<void>;
}

export interface InstanceOptions {
  settings: Settings;
  project: Project;
  role: ProcessRole;
  /** The folder that holds `prisma/`, to apply missing migrations first. */
  migrateFrom?: string;
  log?: Log;
  now?: () => Date;
}

export async function openInstance(options: InstanceOptions): Promise<Instance> {
  const { settings, project, role, log = createLog(settings.logLevel) } = options;
  requireStripeKey(settings.stripe);
  const database = await openDatabase(settings.database, options.migrateFrom, { mayShare: role === "client" });
  const clock = databaseClock(database.db);
  const core = { db: database.db, log, now: options.now ?? clock.now };
  const { pool } = database.intake;
  const intake = watchIntake(core, pool, settings);
  const listeners = new Set<Wake>();
  const wake: Wake = async (work) => void (await Promise.all([...listeners].map((listener) => listener(work))));
  const receiver = createReceiver(core, {
    pool,
    secrets: settings.stripe.webhookSecrets,
    wake,
    watch: intake,
    now: options.now ?? (() => new Date()),
  });
  const instance: Instance = {
    ...core,
    ...project,
    settings,
    role,
    processId: settings.server.isServerless
      ? fingerprint([project.release, project.consumers.map((one) => [triggerOf(one), one.formerly])])
      : randomUUID(),
    running: { effects: new Map(), hasCutOffTask: false },
    syncClock: clock.sync,
    database,
    intake,
    stripe: connectStripe(core, settings.stripe),
    lastBudget: { limit: 0, at: 0 },
    receive: receiver.receive,
    wake,
    onWake(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      await Promise.allSettled([receiver.close(), reportStopped(instance)]);
      await database.close();
    },
  };
  return instance;
}
