import fc from "fast-check";
import type { Simulator } from "../../lib/testing/simulator/index.ts";
import { openSales } from "./sales.ts";
import { openSubscribers } from "./subscribers.ts";

/** Every change that these make has an event, so deliveries alone keep the mirror right. */
const ANNOUNCED = {
  checkout: 6,
  settle: 4,
  invoice: 2,
  pay: 3,
  refund: 4,
  undoRefund: 2,
  dispute: 2,
  closeDispute: 2,
  reissue: 1,
  subscribe: 4,
  switchPlan: 2,
  lapse: 1,
  schedule: 1,
  renew: 3,
  prorate: 1,
  status: 5,
  entitle: 1,
  customer: 2,
};
/** These also change a payment intent, an invoice payment or a session, with no event of its own. */
const PARTLY_ANNOUNCED = { payInParts: 1, reopen: 1, joinLate: 1 };

export interface Act {
  act: keyof typeof ANNOUNCED | keyof typeof PARTLY_ANNOUNCED;
  /** Which object, counted back from the newest. */
  pick: number;
  variant: number;
}

function actsOf(weights: Partial<Record<Act["act"], number>>): fc.Arbitrary<Act> {
  return fc.noBias(
    fc.record({
      act: fc.oneof(
        ...Object.entries(weights).map(([act, weight]) => ({ arbitrary: fc.constant(act as Act["act"]), weight })),
      ),
      // Mostly a recent object, so that its changes race with the work on its earlier ones.
      pick: fc.oneof({ arbitrary: fc.nat(3), weight: 3 }, { arbitrary: fc.nat(5000), weight: 1 }),
      variant: fc.nat(27_719),
    }),
  );
}

export const anAct = actsOf(ANNOUNCED);
export const anyAct = actsOf({ ...ANNOUNCED, ...PARTLY_ANNOUNCED });

export type Books = ReturnType<typeof openBooks>;

/** Plays acts at the simulator, and keeps its own account of what was sold and who has access. */
export function openBooks(sim: Simulator, hasGrace = true) {
  const till = openSales(sim, (subscription) => subscribers.note(subscription));
  const subscribers = openSubscribers(sim, till, hasGrace);
  const acts: Record<Act["act"], (pick: number, variant: number) => unknown> = { ...till.acts, ...subscribers.acts };
  return {
    sales: till.sales,
    subscribers,
    /** The customers whom a person has had erased. */
    erased: new Set<string>(),
    close: till.finishSessions,
    play({ act, pick, variant }: Act) {
      till.finishSessions();
      acts[act](pick, variant);
      subscribers.review();
    },
  };
}
