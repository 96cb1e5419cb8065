import { z } from "zod";
import { webhookEndpointOf } from "../delivery/describe.ts";
import { Endpoint } from "../delivery/endpoint.ts";
import { missing } from "./answers.ts";
import { parse, type Write } from "./writes.ts";

const events = z.array(z.string().regex(/^(\*|(?!v[12]\.)[\w.]+)$/, "not an event type")).min(1);
const NEW = z.strictObject({
  url: z.url(),
  enabled_events: events,
  api_version: z.string().optional(),
  description: z.string().optional(),
});
const CHANGE = z.strictObject({ enabled_events: events.optional(), disabled: z.stringbool().optional() });

/** The answer is the only place where Stripe shows the signing secret. */
export function postEndpoint(endpoints: Endpoint[]): Write {
  return ({ account: { world }, params }) => {
    const { url, enabled_events: enabledEvents, api_version: apiVersion } = parse(NEW, params);
    return () => {
      const endpoint = new Endpoint(world, { url, enabledEvents, apiVersion });
      endpoints.push(endpoint);
      return { ...webhookEndpointOf(world, endpoint), secret: endpoint.secret };
    };
  };
}

export function postEndpointChange(endpoints: readonly Endpoint[]): Write {
  return ({ account: { world }, params }, id) => {
    const { enabled_events, disabled } = parse(CHANGE, params);
    const endpoint = endpoints.find((candidate) => candidate.id === id);
    if (!endpoint) throw missing("webhook_endpoint", id);
    return () => {
      if (enabled_events) endpoint.enabledEvents = enabled_events;
      if (disabled !== undefined) endpoint.status = disabled ? "disabled" : "enabled";
      return webhookEndpointOf(world, endpoint);
    };
  };
}
