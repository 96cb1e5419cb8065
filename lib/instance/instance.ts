import type Stripe from "stripe";
import type { Project } from "./project.ts";
import { requireStripeKey, type Settings } from "../core/settings/settings.ts";
import type { Database } from "../core/db/client.ts";
import { type OpenDatabase, openDatabase } from "../core/db/open.ts";
import { createLog, type Log } from "../core/log.ts";
import type { Work } from "../core/work.ts";
import { createStripeClient } from "../stripe/client.ts";

/** What the product needs from outside. A process opens one and passes it in. */
export interface Runtime {
  settings: Settings;
  project: Project;
  db: Database;
  database: OpenDatabase;
  stripe: Stripe;
  log: Log;
  /** For schedules and signatures. Leases and retries use the database's clock. */
  now(): Date;
  /** Tells the runner that `work`, or anything, may be due. A hint: it never fails, and losing it only delays. */
  wake(work?: Work): Promise<void>;
  /** The one value of that name in this process, however often its module was loaded. */
  shared<T>(name: string, create: () => T): T;
  /** Runs before the database closes. */
  onClose(finish: () => Promise<void>): void;
  close(): Promise<void>;
}

export interface RuntimeOptions {
  settings: Settings;
  project: Project;
  /** The folder that holds `prisma/`, to apply missing migrations first. */
  migrateFrom?: string;
  log?: Log;
  now?: () => Date;
}

export async function openRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { settings, project } = options;
  const stripe = createStripeClient(requireStripeKey(settings), settings.STRIPE_API_BASE);
  const database = await openDatabase(settings, options.migrateFrom);
  const values = new Map<string, unknown>();
  const finishers: (() => Promise<void>)[] = [];
  return {
    settings,
    project,
    db: database.db,
    database,
    stripe,
    log: options.log ?? createLog(settings.HOOKLEDGER_LOG_LEVEL),
    now: options.now ?? (() => new Date()),
    wake: async () => {},
    shared<T>(name: string, create: () => T): T {
      if (!values.has(name)) values.set(name, create());
      return values.get(name) as T;
    },
    onClose: (finish) => void finishers.push(finish),
    async close() {
      await Promise.allSettled(finishers.map((finish) => finish()));
      await database.close();
    },
  };
}
