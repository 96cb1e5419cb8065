import type Stripe from "stripe";
import type { Json } from "../../core/json.ts";
import type { HandlerLog } from "../../core/log.ts";
import type { CustomerState } from "../customers/state.ts";
import type { Fulfillment } from "./fulfillment.ts";
import type { EventPayload, ObjectName, ObjectOf } from "./names.ts";
import type { TeamDatabase } from "./team-database.ts";

interface Context {
  /** The connected account, or undefined for your own. */
  account: string | undefined;
  /** The buyer's personal data was erased: objects have no names or metadata, and a `once` that is done returns `undefined`. */
  erased: boolean;
  /** A related object: from the mirror, or from Stripe if the mirror lacks it. Null if it is missing or deleted. */
  read<Name extends ObjectName>(
    type: Name,
    id: string | { id: string } | null | undefined,
  ): Promise<ObjectOf<Name> | null>;
  /** Sets absolute state in your system. It runs every time, so it must be safe to repeat. */
  write: Write;
  /** Effects that write to Hookledger's own database, through your client. See `fromPrisma`, `fromPg` and `fromDrizzle`. */
  within<Tx>(db: TeamDatabase<Tx>): Pick<Within<Tx>, "write">;
  /** A client with the deployment's key, for use inside `write` and `once`. */
  stripe: Stripe;
  /** Writes to Hookledger's log, or to your `logger`. */
  log: HandlerLog;
  /** Aborts when the task's time limit passes. */
  signal: AbortSignal;
}

/** With a value, the function is given it, and a dry run shows it. */
export interface Write {
  (name: string, change: () => unknown): Promise<void>;
  <Value>(name: string, value: Value, change: (value: Value) => unknown): Promise<void>;
}

/** What an effect that is being redone was given, and returned, when it last completed. Both are gone after an erasure. */
export interface Previous<Input> {
  input?: Json<Input>;
  result?: unknown;
}

/**
 * Does something at most once per key and handler, for good, and returns its stored result ever after.
 * One that was cut off runs again with the first input and the same idempotency key: pass that on to whatever you call.
 * Input and result are stored as JSON.
 */
export type Once = <Input, Result>(
  key: string,
  input: Input,
  effect: (input: Json<Input>, idempotencyKey: string, previous?: Previous<Input>) => Result | Promise<Result>,
) => Promise<Json<Result>>;

/** Each call is one transaction, which commits only while the task still holds its lease. Write only through `tx`. */
export interface Within<Tx> {
  /** Sets absolute state. It runs every time, and never overwrites what a later attempt wrote. */
  write(name: string, change: (tx: Tx) => unknown): Promise<void>;
  /** The same, with a value that a dry run shows. */
  write<Value>(name: string, value: Value, change: (value: Value, tx: Tx) => unknown): Promise<void>;
  /** Runs exactly once per key and handler: the key commits with your writes, or neither does. Input and result are stored as JSON. */
  once<Input, Result>(
    key: string,
    input: Input,
    effect: (input: Json<Input>, tx: Tx, previous?: Previous<Input>) => Result | PromiseLike<Result>,
  ): Promise<Json<Result>>;
}

interface WithOnce extends Context {
  once: Once;
  within<Tx>(db: TeamDatabase<Tx>): Within<Tx>;
}

export interface CustomerContext extends Context, CustomerState {}

export interface ObjectContext<Current> extends Context {
  /** The object as it is now or, once deleted, as it last was. */
  current: Current;
  deleted: boolean;
}

export interface EventContext<Current> extends Omit<ObjectContext<Current>, "within">, WithOnce {
  event: {
    id: string;
    /** Without the `v1.` of a thin event. */
    type: string;
    created: Date;
    /** The event as Stripe sent it. It says what was, so take state from `current`. Null once pruned. */
    payload: EventPayload<Current> | null;
  };
  /** Stripe has nothing to retrieve, as for a discount or an upcoming invoice, so `current` is what the event carried and may be out of date. */
  currentIsPayload: boolean;
}

export interface FulfillmentContext extends WithOnce {
  fulfillment: Fulfillment;
}
