/**
 * A stateful Stripe that the real SDK talks to over HTTP, for tests, benchmarks and the demo.
 *
 * ```ts
 * const sim = await startSimulator({ seed: 7 });
 * const endpoint = sim.endpoint({ url: "http://127.0.0.1:3000/api/webhooks/stripe" });
 * const { subscription } = sim.business.subscribe({ customer: sim.business.createCustomer() });
 * const { invoice } = sim.business.renew(subscription, { decline: "insufficient_funds" });
 * await endpoint.deliver({ duplicate: 0.2, order: "shuffled" });
 * await sim.client().invoices.retrieve(invoice.id);
 * await sim.close();
 * ```
 *
 * | To learn about | Read |
 * |---|---|
 * | Options, keys, faults, connected accounts | simulator.ts, api/faults.ts |
 * | Assertions | truth.ts |
 * | What `sim.business` does | business/ |
 * | Delivery | delivery/endpoint.ts |
 * | Paths and list filters | state/resources.ts, api/routes.ts |
 */
export { type Fault, faults, type Held, type Interceptor, type SimulatedRequest } from "./api/faults.ts";
export type { LoggedRequest } from "./api/server.ts";
export type { Business } from "./business/index.ts";
export type { DeliveryOptions, DeliveryReport, Endpoint, EndpointOptions } from "./delivery/endpoint.ts";
export type { StripeObject } from "./shapes/fields.ts";
export { type ConnectedAccount, type Simulator, type SimulatorOptions, startSimulator } from "./simulator.ts";
export type { AnyEvent, ThinEvent } from "./state/event-log.ts";
