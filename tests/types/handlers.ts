// `npm run check` compiles this file. Nothing runs it.

import {
  defineConfig,
  type Json,
  type ObjectOf,
  onCustomer,
  onEvent,
  onFulfillment,
  onObject,
  type Stripe,
  type TeamDatabase,
} from "hookledger";
import { pino } from "pino";
import { expectTypeOf } from "vitest";

type Tree = string | Tree[] | { [key: string]: Tree };
declare const db: TeamDatabase<{ tx: true }>;
declare const tree: Tree;

onFulfillment("once gives JSON", async ({ once, within, stripe }) => {
  const made = await once("key", { at: new Date() }, (input) => {
    expectTypeOf(input.at).toEqualTypeOf<string>();
    return { at: new Date(), days: [new Date()], pair: [1, new Date()] as const, count: 1, close() {} };
  });
  expectTypeOf(made).toEqualTypeOf<{ at: string; days: string[]; pair: readonly [1, string]; count: number }>();
  expectTypeOf(await once("key", null, async () => new Date())).toEqualTypeOf<string>();
  expectTypeOf(await once("key", null, async () => {})).toBeVoid();
  expectTypeOf(await once("key", tree, (input) => input)).toExtend<Tree>();
  expectTypeOf(await within(db).once("key", new Date(), async (at) => ({ at, now: new Date() }))).toEqualTypeOf<{
    at: string;
    now: string;
  }>();

  const price = await once("key", null, () => stripe.prices.retrieve("price_1"));
  expectTypeOf(price.unit_amount_decimal).toEqualTypeOf<string | null>();
  // @ts-expect-error: it is not stored
  price.lastResponse;
});

onObject("price", "decimals are strings", async ({ current, read }) => {
  // @ts-expect-error: a string has no such method
  current.unit_amount_decimal?.toNumber();
  const subscription = await read("subscription", "sub_1");
  expectTypeOf(subscription?.items.data[0]?.price.unit_amount_decimal).toEqualTypeOf<string | null | undefined>();
  expectTypeOf(current.metadata.plan).toEqualTypeOf<string | undefined>();
});

// @ts-expect-error: it is removed before anything is stored
onObject("payment_intent", "no client secret", ({ current }) => current.client_secret);

onCustomer("also for a customer", ({ subscription, log }) => {
  expectTypeOf(subscription).toEqualTypeOf<Json<Stripe.Subscription> | null>();
  expectTypeOf(subscription).toEqualTypeOf<ObjectOf<"subscription"> | null>();
  log.info("plain");
  log.warn({ seats: 3 }, "with fields");
});

onEvent("invoice.*", "a pattern narrows", ({ current }) => {
  expectTypeOf(current.object).toEqualTypeOf<"invoice">();
  expectTypeOf(current.amount_due).toBeNumber();
});

onEvent("charge.*", "to every object that it can be about", ({ current }) => {
  expectTypeOf(current.object).toEqualTypeOf<"charge" | "dispute" | "refund">();
});

onEvent(["customer.subscription.*", "v1.refund.succeeded"], "also in a list, and for thin events", ({ current }) => {
  expectTypeOf(current.object).toEqualTypeOf<"subscription" | "refund">();
});

onEvent("*", "anything can come", ({ current }) => {
  expectTypeOf(current.object).toEqualTypeOf<string>();
});

onEvent("customer.subscription.updated", "previous attributes", ({ event }) => {
  const previous = event.payload?.data?.previous_attributes;
  expectTypeOf(previous?.cancel_at_period_end).toEqualTypeOf<boolean | null | undefined>();
  // @ts-expect-error: a subscription has no such field
  previous?.amount_due;
});

// @ts-expect-error: Stripe cannot retrieve a discount
onObject("discount", "refused", () => {});

defineConfig({ logger: console, onError: (_, { willRetry }) => expectTypeOf(willRetry).toBeBoolean() });
defineConfig({ logger: pino() });
