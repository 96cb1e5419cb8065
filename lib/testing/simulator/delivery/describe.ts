import type { Fields, StripeObject } from "../shapes/fields.ts";
import type { World } from "../state/world.ts";
import type { Endpoint } from "./endpoint.ts";

export const CONNECT_APPLICATION = "ca_SimulatedPlatformApplication";

export function webhookEndpointOf(world: World, endpoint: Endpoint): StripeObject & Fields {
  return {
    id: endpoint.id,
    object: "webhook_endpoint",
    api_version: endpoint.apiVersion ?? null,
    application: endpoint.connect ? CONNECT_APPLICATION : null,
    created: endpoint.created,
    description: null,
    enabled_events: endpoint.enabledEvents,
    livemode: world.livemode,
    metadata: {},
    status: endpoint.status,
    url: endpoint.url,
  };
}

/** Stripe shows the address only to a request that includes `webhook_endpoint.url`. */
export function destinationOf(world: World, endpoint: Endpoint, withUrl: boolean): Fields {
  const created = new Date(endpoint.created * 1000).toISOString();
  return {
    id: endpoint.id,
    object: "v2.core.event_destination",
    created,
    description: "",
    enabled_events: endpoint.enabledEvents,
    event_payload: endpoint.format,
    events_from: endpoint.connect === "both" ? ["@self", "@accounts"] : [endpoint.connect ? "@accounts" : "@self"],
    livemode: world.livemode,
    metadata: {},
    name: endpoint.id,
    snapshot_api_version: endpoint.format === "snapshot" ? (endpoint.apiVersion ?? world.apiVersion) : null,
    status: endpoint.status,
    status_details: endpoint.status === "disabled" ? { disabled: { reason: "user" } } : null,
    type: "webhook_endpoint",
    updated: created,
    webhook_endpoint: { signing_secret: null, url: withUrl ? endpoint.url : null },
  };
}
