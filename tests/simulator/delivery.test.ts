import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { isLoopback } from "../../lib/testing/simulator/delivery/post.ts";
import { ids, start, types } from "./start.ts";

test("the SDK verifies what arrives over HTTP, and what got no 2xx is sent again", async () => {
  const { sim, business, stripe } = await start();
  const endpoint = sim.endpoint();
  const received = [];
  let status = 500;
  const server = createServer(async (request, response) => {
    received.push(
      stripe.webhooks.constructEvent(await text(request), request.headers["stripe-signature"], endpoint.secret),
    );
    if (status === 0) response.destroy();
    else response.writeHead(status).end();
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  endpoint.url = `http://127.0.0.1:${server.address().port}/`;

  const [event] = sim.eventsOf(() => business.createCustomer({ name: "Crème & Søn" }));
  for (status of [500, 308, 0])
    expect(await endpoint.deliver()).toMatchObject({ sent: 1, failed: 1, acknowledged: [] });
  expect(ids((await stripe.events.list({ delivery_success: false })).data)).toEqual([event.id]);
  status = 200;
  expect(await endpoint.deliver()).toMatchObject({ failed: 0, acknowledged: [event.id] });
  expect(received).toEqual([event, event, event, event]);
  expect(endpoint.queued).toEqual([]);
  expect((await stripe.events.list({ delivery_success: false })).data).toEqual([]);
});

test("unreliable delivery accounts for every event, the same way for the same seed", async () => {
  const run = async () => {
    const { sim, business } = await start({ seed: 5 });
    const arrived = [];
    const endpoint = sim.endpoint({ send: async (body) => arrived.push(JSON.parse(body).id) && 200 });
    for (let n = 0; n < 10; n++) business.subscribe();
    const report = await endpoint.deliver({ duplicate: 0.3, drop: 0.2, delay: 0.2, order: "shuffled", concurrency: 4 });
    expect([...report.acknowledged, ...report.dropped, ...ids(endpoint.queued)].sort()).toEqual(ids(sim.events).sort());
    expect(Math.min(report.duplicated, report.delayed, report.dropped.length)).toBeGreaterThan(0);
    expect(arrived).toHaveLength(report.acknowledged.length + report.duplicated);
    expect(report.acknowledged).not.toEqual(ids(sim.events).filter((id) => arrived.includes(id)));
    return arrived;
  };
  expect(await run()).toEqual(await run());
});

test("reversed delivery sends the newest first", async () => {
  const { sim, business } = await start();
  const endpoint = sim.endpoint({ send: async () => 200 });
  business.subscribe();
  expect((await endpoint.deliver({ order: "reversed" })).acknowledged).toEqual(ids(sim.events).reverse());
});

test("an endpoint queues only what it subscribes to, from its creation on", async () => {
  const { sim, business } = await start();
  business.createProduct();
  const endpoints = [
    {},
    { enabledEvents: ["customer.created"] },
    { format: "thin" },
    { connect: true },
    { status: "disabled" },
  ].map((options) => sim.endpoint(options));
  business.updateCustomer(business.createCustomer(), { name: "Example Ltd" });
  sim.connectAccount().business.createProduct();
  sim.ping(endpoints[2]);
  expect(endpoints.map((endpoint) => types(endpoint.take()))).toEqual([
    ["customer.created", "customer.updated"],
    ["customer.created"],
    ["v1.customer.created", "v1.customer.updated", "v2.core.event_destination.ping"],
    ["product.created"],
    [],
  ]);
});

test("the API shows the endpoints, without their secrets", async () => {
  const { sim, stripe } = await start();
  const { id, url, secret } = sim.endpoint({ apiVersion: "2024-06-20", enabledEvents: ["invoice.paid"] });
  sim.endpoint({ format: "thin", status: "disabled" });
  const { data } = await stripe.webhookEndpoints.list();
  expect(data).toMatchObject([
    { id, url, api_version: "2024-06-20", enabled_events: ["invoice.paid"], status: "enabled" },
  ]);
  const destinations = (await stripe.v2.core.eventDestinations.list({ include: ["webhook_endpoint.url"] })).data;
  expect(destinations).toMatchObject([
    { event_payload: "thin", status: "disabled" },
    { id, webhook_endpoint: { url } },
  ]);
  expect(JSON.stringify([data, destinations])).not.toContain(secret);
});

test.each([
  ["http://127.0.0.1:3000/hook", true],
  ["http://localhost/hook", true],
  ["http://[::1]/hook", true],
  ["http://example.com/hook", false],
  ["http://127.0.0.1.example.com/", false],
  ["http://localhost@example.com/", false],
])("%s counts as loopback: %s", (address, expected) => {
  expect(isLoopback(new URL(address))).toBe(expected);
});
