import { destinationOf, webhookEndpointOf } from "../delivery/describe.ts";
import type { Endpoint } from "../delivery/endpoint.ts";
import { valueAt } from "../shapes/fields.ts";
import { OTHER_RESOURCES, PARENT, RESOURCES, resourceOf } from "../state/resources.ts";
import type { World } from "../state/world.ts";
import { ApiError, missing, missingParameter } from "./answers.ts";
import { postEndpoint, postEndpointChange } from "./endpoints.ts";
import { listEvents, listThinEvents, retrieveEvent, retrieveThinEvent } from "./events.ts";
import { OBJECT_WRITES } from "./object-writes.ts";
import { find, listNested, listObjects, pageOf, retrieveChild, retrieveObject, retrieveSingleton } from "./objects.ts";
import { allowOnly, type Call, stringsOf } from "./params.ts";
import { postCreditNote, postCustomer, postRefund, type Write } from "./writes.ts";

type Read = (call: Call, id: string, secondId: string) => unknown;

/** `name` is the method and the path with `:id` for each id: the unit of the per-endpoint rate limit. */
export type Route = { name: string; type: string; pattern: RegExp } & (
  | { kind: "retrieve" | "list"; read: Read }
  | { kind: "write"; write: Write }
);

export class Router {
  private readonly world: World;
  private readonly routes: Route[];

  constructor(world: World, endpoints: Endpoint[]) {
    this.world = world;
    this.routes = [
      ...Object.keys(RESOURCES).flatMap(objectRoutes),
      ...otherRoutes(endpoints),
      ...endpointRoutes(endpoints),
      ...OBJECT_WRITES.map(([name, type, write]): Route => ({ ...named(name), type, kind: "write", write })),
      ...Object.keys(OTHER_RESOURCES).flatMap(objectRoutes),
    ];
  }

  match(method: string, path: string): { route: Route; ids: string[] } {
    const line = `${method} ${path}`;
    const fits = (route: Route): boolean => route.pattern.test(line);
    const route = this.routes.find(fits) ?? this.unlistedTypes().flatMap(objectRoutes).find(fits);
    if (!route) throw new ApiError(404, `Unrecognized request URL (${method}: ${path}).`);
    return { route, ids: (route.pattern.exec(line) ?? []).slice(1).map(decodeURIComponent) };
  }

  private unlistedTypes(): string[] {
    return [...this.world.accounts.values()]
      .flatMap((account) => account.types())
      .filter((type) => !(type in RESOURCES || type in OTHER_RESOURCES));
  }
}

function objectRoutes(type: string): Route[] {
  const { path, otherPath = [], singleton, filters, lists = [], related = {} } = resourceOf(type);
  if (singleton || PARENT.test(path)) {
    const read: Read = singleton
      ? (call, id) => retrieveSingleton(call, type, id)
      : (call, _, id) => retrieveChild(call, type, id);
    const suffix = singleton ? "" : "/:id";
    return [path, otherPath]
      .flat()
      .map((one) => get("retrieve", `/v1/${one.replace(PARENT, ":id")}${suffix}`, type, read));
  }
  const nested = [...lists, ...Object.keys(related)].filter((key) => key !== "items" && key !== "payments");
  return [
    get("retrieve", `/v1/${path}/:id`, type, (call, id) => retrieveAccessible(call, type, id)),
    ...(filters !== undefined ? [get("list", `/v1/${path}`, type, (call) => listObjects(call, type))] : []),
    ...nested.map((key) =>
      get("list", `/v1/${path}/:id/${key}`, type, (call, id) => listNested(call, find(call, type, id), key)),
    ),
  ];
}

function retrieveAccessible(call: Call, type: string, id: string): unknown {
  if (type === "account" && call.account.world.accounts.get(id)?.disconnected) {
    throw new ApiError(403, `The provided key does not have access to account '${id}'.`, { code: "account_invalid" });
  }
  return retrieveObject(call, type, id);
}

function otherRoutes(endpoints: readonly Endpoint[]): Route[] {
  const ofCustomer =
    (type: string): Read =>
    (call, customer, id) => {
      find(call, "customer", customer);
      if (valueAt(find(call, type, id), "customer") !== customer) throw missing(type, id);
      return retrieveObject(call, type, id);
    };
  return [
    get("retrieve", "/v1/account", "account", (call) => retrieveObject(call, "account", call.account.id)),
    get("retrieve", "/v1/customers/:id/tax_ids/:id", "tax_id", ofCustomer("tax_id")),
    get("retrieve", "/v1/customers/:id/payment_methods/:id", "payment_method", ofCustomer("payment_method")),
    get("list", "/v1/customers/:id/payment_methods", "payment_method", (call, id) =>
      listObjects({ ...call, params: { ...call.params, customer: find(call, "customer", id).id } }, "payment_method"),
    ),
    get("list", "/v1/subscription_items", "subscription", (call) => {
      const { subscription, ...params } = call.params;
      if (!subscription) throw missingParameter("subscription");
      return listNested({ ...call, params }, find(call, "subscription", String(subscription), "subscription"), "items");
    }),
    get("list", "/v1/events", "event", (call) => listEvents(call, endpoints)),
    get("retrieve", "/v1/events/:id", "event", retrieveEvent),
    get("list", "/v2/core/events", "event", listThinEvents),
    get("retrieve", "/v2/core/events/:id", "event", retrieveThinEvent),
    post("/v1/refunds", "refund", postRefund),
    post("/v1/credit_notes", "credit_note", postCreditNote),
    post("/v1/customers/:id", "customer", postCustomer),
  ];
}

function endpointRoutes(endpoints: Endpoint[]): Route[] {
  const type = "webhook_endpoint";
  const visible = (call: Call): Endpoint[] => (call.account.isConnected ? [] : endpoints.toReversed());
  const snapshot = (call: Call): Endpoint[] => visible(call).filter(({ format }) => format === "snapshot");
  const withUrl = (call: Call): boolean => stringsOf("include", call.params.include).includes("webhook_endpoint.url");
  const one = (candidates: Endpoint[], id: string): Endpoint => {
    const endpoint = candidates.find((candidate) => candidate.id === id);
    if (!endpoint) throw missing(type, id);
    return endpoint;
  };
  return [
    get("list", "/v1/webhook_endpoints", type, (call) => {
      const { items, hasMore } = pageOf(call.params, snapshot(call));
      return {
        object: "list",
        data: items.map((endpoint) => webhookEndpointOf(call.account.world, endpoint)),
        has_more: hasMore,
        url: call.path,
      };
    }),
    get("retrieve", "/v1/webhook_endpoints/:id", type, (call, id) =>
      webhookEndpointOf(call.account.world, one(snapshot(call), id)),
    ),
    post("/v1/webhook_endpoints", type, postEndpoint(endpoints)),
    post("/v1/webhook_endpoints/:id", type, postEndpointChange(endpoints)),
    get("list", "/v2/core/event_destinations", type, (call) => {
      allowOnly(call.params, ["include", "limit"]);
      const data = visible(call).map((endpoint) => destinationOf(call.account.world, endpoint, withUrl(call)));
      return { data, next_page_url: null, previous_page_url: null };
    }),
    get("retrieve", "/v2/core/event_destinations/:id", type, (call, id) =>
      destinationOf(call.account.world, one(visible(call), id), withUrl(call)),
    ),
  ];
}

function get(kind: "retrieve" | "list", path: string, type: string, read: Read): Route {
  return { ...named(`GET ${path}`), type, kind, read };
}

function post(path: string, type: string, write: Write): Route {
  return { ...named(`POST ${path}`), type, kind: "write", write };
}

function named(name: string): { name: string; pattern: RegExp } {
  return { name, pattern: new RegExp(`^${name.replaceAll(":id", "([^/]+)")}$`) };
}
