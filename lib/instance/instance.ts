import { openDatabase } from "../core/db/open.ts";
import type { Log } from "../core/log.ts";
import { createLog } from "../core/log.ts";
import type { Settings } from "../core/settings/settings.ts";
import { requireStripeKey } from "../core/settings/settings.ts";
import type { Wake } from "../core/work.ts";
import type { Operations } from "../operations/operations.ts";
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
  const { settings, project, role, log = createLog(settings.logLevel), now = () => new Date() } = options;
  requireStripeKey(settings.stripe);
  const database = await openDatabase(settings.database, options.migrateFrom);
  const core = { db: database.db, log, now };
  const listeners = new Set<Wake>();
  const wake: Wake = async (work) => void (await Promise.all([...listeners].map((listener) => listener(work))));
  const receiver = createReceiver(core, { pool: database.intake.pool, secrets: settings.stripe.webhookSecrets, wake });
  return {
    ...core,
    ...project,
    settings,
    role,
    database,
    stripe: connectStripe(core, settings.stripe),
    lastBudget: { limit: 0, at: 0 },
    receive: receiver.receive,
    wake,
    onWake(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    async close() {
      await receiver.close();
      await database.close();
    },
  };
}
