import { context, SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { expect, onTestFinished, test, vi } from "vitest";
import { onEvent } from "../../lib/index.ts";
import { startSystem } from "../support/system.ts";

const idOf = (span) => span.spanContext().spanId;
const linksOf = (span) => span.links.map((link) => link.context.spanId).sort();

function welcome() {
  let calls = 0;
  return onEvent("customer.created", "welcome", async ({ once, current }) => {
    await once(current.email, null, () => {
      trace.getTracer("app").startSpan("send").end();
      if (++calls === 1) throw new Error("the mail server refused sk_live_abc123");
    });
  });
}

test("spans lead from a delivery to its read, its task in another process, and its effect", async () => {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  onTestFinished(() => [trace, context].forEach((api) => void api.disable()));
  const system = await startSystem({ config: { handlers: [welcome()] } });
  const customer = system.business.createCustomer({ email: "ada@example.com" });
  await system.endpoint.deliver();
  await system.restart();
  await system.settle();

  const spans = exporter.getFinishedSpans();
  const named = (name) => spans.filter((span) => span.name === name);
  const childrenOf = (parent) => spans.filter((span) => span.parentSpanContext?.spanId === idOf(parent));
  const [[delivery], [read], tasks] = ["delivery", "read", "task"].map((name) => named(`hookledger.${name}`));
  expect(delivery.attributes).toMatchObject({
    "stripe.event.type": "customer.created",
    "hookledger.outcome": "accepted",
  });
  expect(linksOf(read)).toEqual([idOf(delivery)]);
  expect(childrenOf(read)).toContainEqual(expect.objectContaining({ name: "hookledger.stripe" }));
  expect(tasks.map(({ status }) => status.code)).toEqual([SpanStatusCode.ERROR, SpanStatusCode.UNSET]);
  for (const task of tasks) {
    expect(task.attributes).toMatchObject({ "hookledger.consumer": "welcome", "stripe.object.id": customer.id });
    expect(linksOf(task)).toEqual([idOf(delivery), idOf(read)].sort());
    const effect = childrenOf(task).find(({ name }) => name === "hookledger.effect");
    expect(childrenOf(effect).map(({ name }) => name)).toEqual(["send"]);
  }
  const exported = JSON.stringify(spans.map(({ attributes, events, status }) => [attributes, events, status]));
  expect(exported).toContain("tracing.test.ts");
  expect(exported).not.toMatch(/mail server|ada@/);
});

test("without a provider, tracing stores nothing and asks the database nothing", async () => {
  const system = await startSystem({ config: { handlers: [welcome()] } });
  const query = vi.spyOn(system.instance.database.pool, "query");
  system.business.createCustomer({ email: "ada@example.com" });
  await system.deliver();
  const sent = query.mock.calls.map(([statement]) => statement.text ?? statement).join("\n");
  expect(sent).toContain("hookledger.fences");
  expect(sent).not.toContain("read_span");
  expect(await system.db.$queryRaw`SELECT delivery_span, read_span FROM hookledger.events`).toEqual([
    { delivery_span: null, read_span: null },
  ]);
});
