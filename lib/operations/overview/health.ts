import { type Actor, requireRole } from "../../auth/roles.ts";
import { masked } from "../../inspect/views/mask.ts";
import { hasAlertChannel, readConcerns } from "../health/concerns.ts";
import type { Concern } from "../health/consumers.ts";
import { readLevels } from "../metrics/levels.ts";
import { type Overview, type Range, readOverview } from "../metrics/overview.ts";
import type { Operations } from "../operations.ts";
import { type Deployment, readDeployment } from "./pipeline.ts";

export type SetUpStep = "key" | "endpoint" | "consumers" | "backfill" | "alerts";

export interface Health extends Overview {
  concerns: Concern[];
  /** No event has ever arrived. */
  isNew: boolean;
  lastDeliveryAt: Date | null;
  deployment: Deployment;
  /** Which steps are done. */
  setUp: Record<SetUpStep, boolean>;
}

export async function readHealth(instance: Operations, actor: Actor, range: Range): Promise<Health> {
  const { db } = instance;
  const overview = await readOverview(instance, actor, range);
  const { status, checks } = overview;
  const [concerns, deployment, anyEvent, deliveries, backfill] = await Promise.all([
    readConcerns(instance, overview),
    readDeployment(instance),
    db.event.findFirst({ select: { id: true } }),
    db.delivery.findFirst({ orderBy: { receivedAt: "desc" }, select: { receivedAt: true } }),
    db.run.findFirst({
      where: { kind: "backfill", dryRun: false, state: { in: ["completed", "incomplete"] } },
      select: { id: true },
    }),
  ]);
  return {
    ...overview,
    ...masked({ status, concerns, checks }),
    deployment,
    isNew: anyEvent === null,
    lastDeliveryAt: deliveries?.receivedAt ?? null,
    setUp: {
      key: status.accountId !== null,
      endpoint: deliveries !== null,
      consumers: status.consumers.some(({ removed }) => !removed),
      backfill: backfill !== null,
      alerts: hasAlertChannel(instance, status),
    },
  };
}

/** What the overview lists, without its charts. */
export async function listConcerns(instance: Operations, actor: Actor): Promise<Concern[]> {
  requireRole(actor, "support");
  return masked(await readConcerns(instance, await readLevels(instance)));
}
