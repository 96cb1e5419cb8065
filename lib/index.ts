export type { Stripe } from "stripe";
export { createHookledger, type Hookledger, type HookledgerOptions } from "../sdk/create.ts";
export type { Json } from "./core/json.ts";
export type { HandlerLog, Logger } from "./core/log.ts";
export { defineConfig, type ProjectConfig } from "./instance/project.ts";
export type { FulfillmentCause } from "./pipeline/billing/cause.ts";
export type { LineItem } from "./pipeline/billing/line-items.ts";
export type { CustomerContext, EventContext, FulfillmentContext, ObjectContext } from "./pipeline/consumers/context.ts";
export {
  type HandlerOptions,
  onCustomer,
  onEvent,
  onFulfillment,
  onObject,
  PermanentError,
} from "./pipeline/consumers/define.ts";
export type { DestinationDefinition } from "./pipeline/consumers/destination.ts";
export type { Fulfillment } from "./pipeline/consumers/fulfillment.ts";
export type { EventName, ObjectName, ObjectOf, PreviousAttributes, SubjectOf } from "./pipeline/consumers/names.ts";
export { fromDrizzle, fromPg, fromPrisma, type TeamDatabase } from "./pipeline/consumers/team-database.ts";
export type { CustomerState } from "./pipeline/customers/state.ts";
export type { FailedAttempt } from "./pipeline/ledger/report.ts";
export { postgresRows } from "./runs/drift/postgres-rows.ts";
export type { CheckDefinition } from "./runs/records/check.ts";
