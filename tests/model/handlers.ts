import { onEvent, onFulfillment, onObject } from "../../lib/pipeline/consumers/define.ts";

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
    onFulfillment("shipping", ({ fulfillment: { id, state }, once }) => effect(once, `${state} ${id}`), options),
  ];
}

export type Team = ReturnType<typeof createTeam>;

/** The team's own system, which remembers every call. */
export function createTeam() {
  const plans: Record<string, unknown> = {};
  const effects = new Map<string, Call[]>();
  return {
    plans,
    effects,
    take({ key, value, idempotencyKey }: Call) {
      if (idempotencyKey) effects.set(key, [...(effects.get(key) ?? []), { key, value, idempotencyKey }]);
      else plans[key] = value;
    },
  };
}
