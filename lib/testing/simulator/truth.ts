import type Stripe from "stripe";
import { type Fields, idOf, type ObjectOf, type Ref, type StripeObject } from "./shapes/fields.ts";
import type { ThinEvent } from "./state/event-log.ts";
import { versionsMatching } from "./state/history.ts";
import type { World } from "./state/world.ts";

/**
 * What is true at Stripe, for assertions. Objects are in the current API version with their nested lists complete,
 * an invoice's `payments` and a session's `line_items` among them. They are shared, not copied: do not change them.
 */
export class Truth {
  /** The snapshot events of all accounts, in the order in which they were made. */
  readonly events: readonly Stripe.Event[];
  /** The thin events likewise: a `v1.*` twin for each snapshot event, pings and generation failures. */
  readonly thinEvents: readonly ThinEvent[];
  protected readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.events = world.log.events;
    this.thinEvents = world.log.thinEvents;
  }

  /** An object of any account, or undefined if it was deleted or never existed. */
  get<T extends StripeObject = StripeObject & Fields>(ref: Ref): T | undefined {
    const stored = this.world.objects.get(idOf(ref));
    return stored && !stored.deleted ? (stored.account.whole(stored.value) as T) : undefined;
  }

  /**
   * The objects that exist, whether or not lists show them, oldest first within a type. Without an account id, those of
   * every account. The platform's own account object is left out, as it is from `/v1/accounts`.
   */
  all<Type extends string>(type?: Type, accountId?: string): ObjectOf<Type>[] {
    const accounts = [...this.world.accounts.values()].filter(({ id }) => id === (accountId ?? id));
    return accounts.flatMap((account) =>
      (type ? [type] : account.types())
        .flatMap((name) => account.collection(name).entries)
        .filter(({ value }) => value.id !== this.world.platform.id)
        .map(({ value }) => account.whole(value) as ObjectOf<Type>),
    );
  }

  /** The events that a synchronous function's actions make. */
  eventsOf(action: () => unknown): Stripe.Event[] {
    const before = this.events.length;
    action();
    return this.events.slice(before);
  }

  twinOf(event: { id: string }): ThinEvent | undefined {
    return this.thinEvents.findLast((thin) => thin.snapshot_event === event.id);
  }

  /** Every state that an object has had, oldest first, also after its deletion. An invoice's lack `payments`. */
  history(ref: Ref): readonly StripeObject[] {
    return this.world.objects.get(idOf(ref))?.versions ?? [];
  }

  /**
   * The positions in `history` that a copy of an object matches, ignoring secrets, links and expansions. None means
   * that Stripe never held that state; several, that it held it more than once.
   */
  versionsOf(state: StripeObject): number[] {
    return versionsMatching(this.world, state);
  }

  /** Whether one copy of an object is certainly older than another. Throws for a state that Stripe never held. */
  isOlder(state: StripeObject, than: StripeObject): boolean {
    const [last, first] = [this.versionsOf(state).at(-1), this.versionsOf(than)[0]];
    if (last === undefined || first === undefined) throw new Error(`${state.id} never had one of these two states.`);
    return last < first;
  }
}
