import { HookledgerError } from "../../core/errors.ts";
import { CUSTOMER_PARTS } from "../customers/parts.ts";
import type { CustomerContext, EventContext, FulfillmentContext, ObjectContext } from "./context.ts";
import type { EventName, ObjectName, ObjectOf, SubjectOf } from "./names.ts";

/** May return a sentence on what it did or why not, which support staff will read. */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with nothing to say needs no return statement
type Run<Context> = (context: Context) => string | void | Promise<string | void>;

export interface HandlerOptions {
  /** Default 30. */
  timeoutSeconds?: number;
  /** Default `HOOKLEDGER_MAX_ATTEMPTS`. */
  attempts?: number;
  /** How many of its tasks run at once, over all processes. Default 10. */
  concurrency?: number;
  /** Its earlier names. It takes over their start, effect keys and waiting tasks. */
  formerly?: string | string[];
}

export interface HandlerDefinition extends HandlerOptions {
  kind: "customer" | "object" | "event" | "fulfillment";
  /** Its start time and effect keys belong to this name. To rename it, give the old name as `formerly`. */
  name: string;
  types: string[];
  run: Run<never>;
}

/**
 * Runs with a customer's whole state whenever it changes, when a grace period ends, and on repairs, backfills and replays.
 * Use it for a table that has one row for each customer.
 */
export function onCustomer(name: string, run: Run<CustomerContext>, options?: HandlerOptions): HandlerDefinition {
  return { ...options, kind: "customer", name, types: CUSTOMER_PARTS, run };
}

/** Runs with the current object whenever it may have changed: on events, repairs, backfills and replays. */
export function onObject<Name extends ObjectName>(
  type: Name | readonly Name[],
  name: string,
  run: Run<ObjectContext<ObjectOf<Name>>>,
  options?: HandlerOptions,
): HandlerDefinition {
  return { ...options, kind: "object", name, types: [type].flat() as string[], run };
}

/** Runs for each event of a type, with the current object. */
export function onEvent<Name extends EventName>(
  type: Name | readonly Name[],
  name: string,
  run: Run<EventContext<SubjectOf<Name>>>,
  options?: HandlerOptions,
): HandlerDefinition {
  return { ...options, kind: "event", name, types: [type].flat() as string[], run };
}

/**
 * Runs when a purchase is fulfilled, and again whenever it is refunded, disputed or restored.
 * Key shipping on `fulfillment.id`, and never on `state`, which can come back.
 */
export function onFulfillment(name: string, run: Run<FulfillmentContext>, options?: HandlerOptions): HandlerDefinition {
  return { ...options, kind: "fulfillment", name, types: [], run };
}

/** Throw it from a handler when trying again cannot help. The task dies at once. */
export class PermanentError extends HookledgerError {
  constructor(message: string, options: { cause?: unknown } = {}) {
    super("permanent", message, { ...options, permanent: true });
  }
}
