import type { Queryable } from "../../core/db/client.ts";
import { matchesType } from "../../stripe/event-types.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import type { Trigger } from "../consumers/triggers.ts";
import type { Refresh } from "../mirror/refresh.ts";
import type { Change } from "../mirror/write-mirror.ts";
import { originOf, requestsFor } from "./plan-rules.ts";
import type { PlannedTask } from "./task.ts";

/** The type of event in which a destination takes corrections to this type of object, if it takes any. */
export function correctionType(trigger: Pick<Trigger, "types" | "formats">, objectType: string): string | null {
  const type = OBJECT_TYPES.get(objectType)?.updatedEvent;
  return type && trigger.formats.includes("snapshot") && matchesType(trigger.types, type) ? type : null;
}

export function repairCorrection(
  trigger: Trigger,
  refresh: Refresh,
  changed: boolean,
  watermark: number,
): PlannedTask[] {
  if (!refresh.found || refresh.found.deleted || !correctionType(trigger, refresh.ref.type)) return [];
  const request =
    requestsFor(trigger, refresh.requests).find(({ cause }) => cause === "repair") ??
    refresh.requests.find(
      ({ cause, event }) => changed && !event && ["drift", "check", "repair", "replay"].includes(cause),
    );
  if (!request) return [];
  return [
    {
      ...originOf(trigger, request),
      kind: "correction",
      dedupeKey: `${refresh.key} ${watermark}`,
      objectKey: refresh.key,
      eventIds: [],
    },
  ];
}

export async function planCorrections(
  _tx: Queryable,
  triggers: readonly Trigger[],
  refreshes: readonly Refresh[],
  changes: readonly Change[],
  watermark: number,
): Promise<PlannedTask[]> {
  const changed = new Set(changes.map(({ key }) => key));
  return triggers
    .filter(({ kind }) => kind === "destination")
    .flatMap((trigger) =>
      refreshes.flatMap((refresh) => repairCorrection(trigger, refresh, changed.has(refresh.key), watermark)),
    );
}
