import { createServer } from "node:http";
import express from "express";
import Stripe from "stripe";
import { onTestFinished } from "vitest";
import { listen } from "./http.ts";

/**
 * A webhook endpoint as teams write them: it verifies with the SDK, trusts each payload, and knows nothing of Hookledger.
 * Set `answer` to make it fail.
 */
export async function startShop(secret = "whsec_shop") {
  const shop = {
    secret,
    // biome-ignore lint/suspicious/noExplicitAny: tests reach into Stripe's JSON
    events: [] as any[],
    statuses: {} as Record<string, string>,
    transitions: 0,
    shipped: [] as string[],
    requests: 0,
    answer: (_event: Stripe.Event): number | Promise<number> => 200,
  };
  const app = express().post("/stripe", express.raw({ type: "application/json" }), async (request, response) => {
    const event = Stripe.webhooks.constructEvent(request.body, request.header("stripe-signature"), secret);
    shop.requests++;
    const status = await shop.answer(event);
    if (status !== 200) return void response.location("/stripe").sendStatus(status);
    shop.events.push(event);
    const { object, previous_attributes: previous } = event.data;
    if (event.type.startsWith("customer.subscription.")) {
      shop.statuses[object.id] = object.status;
      if (previous?.status) shop.transitions++;
    }
    if (event.type.startsWith("checkout.session.") && object.payment_status === "paid") shop.shipped.push(object.id);
    response.sendStatus(200);
  });
  const server = await listen(createServer(app));
  onTestFinished(server.close);
  return Object.assign(shop, { url: `${server.url}/stripe` });
}
