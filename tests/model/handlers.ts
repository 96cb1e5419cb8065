import { onCustomer, onEvent, onFulfillment, onObject } from "../../lib/pipeline/consumers/define.ts";
import { dig } from "../../lib/stripe/object.ts";

/** One change that a handler makes in the team's own system. Only an effect has an idempotency key. */
export interface Call {
  key: string;
  value: unknown;
  idempotencyKey?: string;
}

export const FORWARDED = ["customer.subscription.*", "checkout.session.*"];

/** A handler of each kind. `stumble` is called wherever a team's own code could throw. */
export function teamHandlers(call: (call: Call) => unknown, options = {}, stumble = () => {}) {
  // biome-ignore lint/suspicious/noExplicitAny: `once` is generic
  async function effect(once: any, key: string) {
    stumble();
    // The input differs with every attempt, so a resumed effect shows whether it got the stored one.
    await once(key, Math.random(), async (value: number, idempotencyKey: string) => {
      stumble();
      await call({ key, value, idempotencyKey });
    });
    stumble();
  }
  return [
    onCustomer(
      "access",
      async ({ customerId, hasAccess, subscriptions, entitlements, write }) => {
        stumble();
        const value = {
          hasAccess,
          subscriptions: subscriptions.map(({ id }) => id).sort(),
          entitlements: entitlements.map(({ lookupKey }) => lookupKey),
        };
        await write("access", () => call({ key: customerId, value }));
      },
      options,
    ),
    onObject(
      "subscription",
      "plans",
      async ({ current, write }) => {
        stumble();
        await write("plan", () => call({ key: current.id, value: current.status }));
      },
      options,
    ),
    onEvent("invoice.paid", "receipts", ({ current, once }) => effect(once, `receipt ${current.id}`), options),
    onFulfillment(
      "shipping",
      async ({ fulfillment: { id, state, amountPaid, amountRefunded, amountOwed }, once, write }) => {
        await write("worth", () =>
          call({ key: id, value: { state, paid: amountPaid, refunded: amountRefunded, owed: amountOwed } }),
        );
        await effect(once, `${state} ${id}`);
      },
      options,
    ),
  ];
}

export type Team = ReturnType<typeof createTeam>;

/** The team's own system, which remembers every call. */
export function createTeam() {
  /** The last write for each customer, subscription and purchase. */
  const rows: Record<string, unknown> = {};
  const everDenied = new Set<string>();
  const effects = new Map<string, Call[]>();
  return {
    rows,
    everDenied,
    effects,
    take({ key, value, idempotencyKey }: Call) {
      if (idempotencyKey) effects.set(key, [...(effects.get(key) ?? []), { key, value, idempotencyKey }]);
      else rows[key] = value;
      if (dig(value, "hasAccess") === false) everDenied.add(key);
    },
  };
}
