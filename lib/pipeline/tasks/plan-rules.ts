import type { Trigger } from "../consumers/triggers.ts";
import type { Cause, EventFacts, SyncRequest } from "../ledger/sync-request.ts";
import type { PlannedTask } from "./task.ts";

export const RERUN_CAUSES: Cause[] = ["replay", "repair"];

/** Stripe's times are whole seconds, so the second in which a consumer started counts as after. */
export function isAfterStart({ startedAt }: Trigger, time: number): boolean {
  return time >= Math.floor(startedAt / 1000) * 1000;
}

/** A consumer gets what Stripe delivers after its start, and what happened after its start however we learn of it. */
export function isNewsTo(trigger: Trigger, event: Pick<EventFacts, "createdAt" | "deliveredAt">): boolean {
  if ((event.deliveredAt ?? 0) >= trigger.startedAt) return true;
  return isAfterStart(trigger, event.createdAt) && event.createdAt > (trigger.directUntil ?? 0);
}

export function requestsFor({ name }: Trigger, requests: SyncRequest[]): SyncRequest[] {
  return requests.filter(({ options, event }) => !event?.isForeign && (options?.consumers?.includes(name) ?? true));
}

export function originOf(
  trigger: Trigger,
  request: SyncRequest,
): Pick<PlannedTask, "consumer" | "cause" | "background" | "runId" | "redoId" | "force"> {
  const { cause, background, runId, options } = request;
  const force = options?.named || (trigger.kind === "destination" ? options?.resend : options?.redo);
  return { consumer: trigger.name, cause, background, runId, redoId: options?.redo ? runId : null, force };
}

export function eventIdsOf(requests: SyncRequest[]): string[] {
  return requests.flatMap(({ event }) => event?.id ?? []);
}
