import type Stripe from "stripe";
import { relatedObject, type ThinEvent } from "./event-log.ts";
import type { World } from "./world.ts";

export function failToGenerate(world: World, action: () => unknown): ThinEvent[] {
  const lost: Stripe.Event[] = [];
  world.log.withholding(lost, action);
  return lost.map((event) => {
    const impact = {
      event_type: event.type,
      related_object: relatedObject(event),
      ...(event.account && { context: event.account }),
    };
    const data = {
      alert_id: world.random.id("halert"),
      grouping_key: world.random.token(24),
      impact,
      resolved_at: new Date(world.clock.milliseconds()).toISOString(),
      summary: `Stripe failed to generate an event of type ${event.type}.`,
    };
    return world.log.recordThin(world.platform, "v2.core.health.event_generation_failure.resolved", { data });
  });
}

export function reissue(world: World, event: Stripe.Event): Stripe.Event {
  const logged = world.log.byId.get(event.id);
  if (logged?.value.object !== "event") throw new Error(`The simulator made no snapshot event ${event.id}.`);
  return world.log.publish(logged.account, { ...logged.value, id: world.random.id("evt") });
}

export function listLate(world: World, events: readonly { id: string }[]): () => void {
  const ids = events.map(({ id }) => id);
  for (const id of ids) world.log.unlisted.add(id);
  return () => {
    for (const id of ids) world.log.unlisted.delete(id);
  };
}
