import { randomUUID } from "node:crypto";
import { withClient } from "../core/db/open.ts";
import { fingerprint } from "../core/fingerprint.ts";
import type { Settings } from "../core/settings/settings.ts";
import { requireStripeKey } from "../core/settings/settings.ts";
import type { Operations } from "../operations/operations.ts";
import { triggerOf } from "../pipeline/consumers/triggers.ts";
import { keepRegistered } from "../pipeline/deployment/register.ts";
import { reportStopped } from "../pipeline/deployment/workers.ts";
import type { ProcessRole } from "../pipeline/pipeline.ts";
import { connectStripe } from "../stripe/account.ts";
import { type Front, type FrontOptions, openFront } from "./front.ts";
import type { Project } from "./project.ts";

/** One Hookledger, on one database and one Stripe account. Each of its parts takes only the slice that it needs. */
export interface Instance extends Operations, Pick<Front, "receive" | "onWake" | "close"> {}

export interface InstanceOptions extends Omit<FrontOptions, "mayShare" | "logger"> {
  project: Project;
  role: ProcessRole;
}

/** The many short-lived processes of one serverless release count as one worker. */
function processIdOf({ server }: Settings, { release, consumers }: Project): string {
  return server.isServerless
    ? fingerprint([release, consumers.map((one) => [triggerOf(one), one.formerly])])
    : randomUUID();
}

export function completeInstance(front: Front, project: Project, role: ProcessRole): Instance {
  const { settings, log, now } = front;
  const database = withClient(front.database);
  const instance: Instance = {
    ...front,
    ...project,
    db: database.db,
    database,
    role,
    processId: processIdOf(settings, project),
    running: { effects: new Map(), hasCutOffTask: false, listing: Promise.resolve() },
    stripe: connectStripe({ db: database.db, log, now }, settings.stripe),
    lastBudget: { limit: 0, at: 0 },
    async close() {
      await Promise.allSettled([reportStopped(instance)]);
      await front.close();
    },
  };
  return instance;
}

export async function openInstance({ project, role, ...options }: InstanceOptions): Promise<Instance> {
  requireStripeKey(options.settings.stripe);
  return completeInstance(
    await openFront({ ...options, logger: project.logger, mayShare: role === "client" }),
    project,
    role,
  );
}

/** Gives a running process edited code. Tasks that are under way finish on the old. */
export async function replaceProject(instance: Instance, project: Project): Promise<void> {
  const before = { ...instance };
  Object.assign(instance, project, { processId: processIdOf(instance.settings, project) });
  await keepRegistered(instance);
  await reportStopped(before);
  await instance.wake();
}
