import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY, startTeam } from "./support.ts";

const recordings = `${process.env.STRIPE_FIXTURES_DIR}/recorded`;

test("paused collection keeps access, says so, and promises no renewal", async () => {
  const { business, deliver, access, says, seen } = await startTeam();
  const { subscription } = business.subscribe();
  business.pauseCollection(subscription);
  business.renew(subscription);
  await deliver();
  const paused = { hasAccess: true, reason: "The subscription is active, but payment collection is paused" };
  expect([await access(subscription), seen.at(-1)]).toMatchObject([paused, paused]);
  const { tone, headline, lines } = await says(subscription);
  expect([tone, headline]).toEqual(["warn", expect.stringMatching(/^Has access: .* collection is paused\./)]);
  expect(lines.join(" ")).not.toMatch(/renews/);
  business.resumeCollection(subscription);
  await deliver();
  expect(await access(subscription)).toMatchObject({
    reason: "The subscription is active",
    subscriptions: [{ caveat: null }],
  });
});

test("a first bank debit that bounces keeps access, and says so until a later invoice is paid", async () => {
  const { business, deliver, access, says, seen } = await startTeam();
  const { subscription, invoice } = business.subscribe({ bankDebit: true });
  await deliver();
  expect(await access(subscription)).toMatchObject({ reason: "The subscription is active" });
  business.bounceDebit(invoice);
  await deliver();
  const bounced = { hasAccess: true, reason: "The subscription is active, but its first payment failed" };
  expect([await access(subscription), seen.at(-1)]).toMatchObject([bounced, bounced]);
  expect(await says(subscription)).toMatchObject({
    tone: "warn",
    headline: expect.stringContaining("first payment failed"),
  });
  business.renew(subscription);
  await deliver();
  expect(await access(subscription)).toMatchObject({ reason: "The subscription is active" });
});

test("a payment that awaits 3-D Secure counts as no attempt, and is told with no event of its payment intent", async () => {
  const { business, deliver, deliverEach, access, says } = await startTeam();
  const { subscription } = business.subscribe();
  await deliver();
  const renewal = business.renew(subscription, { needsConfirmation: true });
  const first = business.subscribe({ needsConfirmation: true });
  expect([first.invoice.attempt_count, first.subscription.status]).toEqual([0, "incomplete"]);
  await deliverEach((events) => events.filter(({ type }) => type.startsWith("customer.subscription.")));
  for (const [{ invoice }, hasAccess] of [
    [renewal, true],
    [first, false],
  ]) {
    expect(await access(invoice)).toMatchObject({
      hasAccess,
      reason: expect.stringMatching(/must confirm a payment$/),
    });
    expect((await says(invoice)).headline).toContain(`${invoice.id} waits for the customer to confirm the payment`);
    business.payInvoice(invoice);
    await deliver();
    expect(await access(invoice)).toMatchObject({ hasAccess: true, reason: "The subscription is active" });
  }
});

test("a trial ends paid, overdue, paused or cancelled, each from the moment of its end", async () => {
  const { business, ago, dateOf, deliver, access, says, rows } = await startTeam();
  const trials = [undefined, undefined, "pause", "cancel"].map(
    (withoutPaymentMethod) => ago(16, () => business.subscribe({ trialDays: 14, withoutPaymentMethod })).subscription,
  );
  await deliver();
  expect((await says(trials[2])).lines).toContainEqual(
    expect.stringMatching(/^The trial ends on .* Stripe pauses it\.$/),
  );
  ago(2, () =>
    trials.map((trial, index) => business.endTrial(trial, { decline: index === 1 ? "card_declined" : undefined })),
  );
  await deliver({ order: "reversed" });
  const answers = await Promise.all(trials.map(access));
  expect(answers.map(({ subscriptions: [one] }) => one)).toMatchObject([
    { status: "active", hasAccess: true, since: dateOf(2) },
    { status: "past_due", hasAccess: true, graceEndsAt: dateOf(2 - 14) },
    { status: "paused", hasAccess: false, accessEndedAt: dateOf(2) },
    { status: "canceled", hasAccess: false, accessEndedAt: dateOf(2) },
  ]);
  expect(trials.map(({ customer }) => rows.get(customer).hasAccess)).toEqual([true, true, false, false]);
  expect((await says(trials[2])).headline).toContain("trial end without payment method");
});

test("a schedule gives access from its first phase to its end, at each phase's price", async () => {
  const { sim, business, deliver, access, says, seen } = await startTeam();
  const prices = [1000, 2000].map((amount) => business.createPrice({ amount }).id);
  const schedule = business.createSchedule({ prices, startsAt: sim.clock.now() + DAY, endBehavior: "cancel" });
  await deliver();
  expect(await access(schedule)).toMatchObject({ hasAccess: false, reason: "The customer has no subscription" });
  expect((await says(schedule)).lines).toContainEqual(expect.stringContaining("starts a subscription on"));
  for (const [price, next] of [
    [prices[0], "Its schedule ends it on"],
    [prices[1], "It is set to end on"],
  ]) {
    business.advanceSchedule(schedule);
    await deliver();
    expect(await access(schedule)).toMatchObject({ hasAccess: true, subscriptions: [{ priceIds: [price] }] });
    expect(seen.at(-1).subscription.items.data[0].price.id).toBe(price);
    expect((await says(schedule)).lines).toContainEqual(expect.stringContaining(next));
  }
  business.advanceSchedule(schedule);
  await deliver();
  expect(seen.at(-1)).toMatchObject({ hasAccess: false, subscription: { status: "canceled" } });
});

function recorded(flow: string, type: string) {
  const replies = JSON.parse(readFileSync(`${recordings}/${flow}.json`, "utf8")).map(({ reply }) => reply);
  return replies.filter(({ object }) => object === type);
}

test.skipIf(!existsSync(recordings))(
  "Stripe's recorded replies give the right access, and the simulator's agree",
  async () => {
    const { sim, business, deliver, access, says } = await startTeam({ handles: false });
    const play = async ({ latest_invoice: invoice, customer, ...rest }) => {
      const subscription = { ...rest, customer: customer.id ?? customer, latest_invoice: invoice.id ?? invoice };
      if (!sim.get(subscription.customer)) business.put({ object: "customer", id: subscription.customer });
      business.emit("customer.subscription.updated", business.put(subscription));
      await deliver();
      return [await access(subscription), (await says(subscription)).lines.join(" ")];
    };
    const [trial] = recorded("trial", "subscription");
    expect(await play(trial)).toMatchObject([
      { hasAccess: true, subscriptions: [{ status: "trialing", since: new Date(trial.trial_start * 1000) }] },
      expect.stringContaining("The trial ends on"),
    ]);
    for (const reply of [
      ...recorded("cancel-and-resume", "subscription"),
      ...recorded("swap-and-reset-cycle", "subscription"),
    ]) {
      const subscription = { since: new Date(reply.start_date * 1000), priceIds: [reply.items.data[0].price.id] };
      expect(await play(reply)).toMatchObject([
        { hasAccess: true, subscriptions: [subscription] },
        expect.stringContaining(reply.cancel_at_period_end ? "It is set to end on" : "It renews on"),
      ]);
    }

    const gist = (subscription, invoice) => [
      subscription.status,
      subscription.trial_end - subscription.trial_start,
      subscription.items.data[0].current_period_end - subscription.trial_end,
      subscription.trial_settings.end_behavior.missing_payment_method,
      ...["status", "total", "attempt_count", "attempted", "billing_reason"].map((field) => invoice[field]),
    ];
    const simulated = business.subscribe({ trialDays: 15 });
    expect(gist(simulated.subscription, simulated.invoice)).toEqual(gist(trial, trial.latest_invoice));
    const [{ status, last_payment_error }] = recorded("needs-authentication", "payment_intent");
    expect(business.subscribe({ needsConfirmation: true }).paymentIntent).toMatchObject({ status, last_payment_error });
  },
);
