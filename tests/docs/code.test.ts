import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startHarness } from "../../lib/testing/index.ts";
import { blocksOf } from "./markdown.ts";

/** Saves the page's code, where a comment such as `// lib/ledger.ts` starts a file, and runs it in a harness. */
async function startAppOf(page: string) {
  const folder = mkdtempSync(join(tmpdir(), "hookledger-docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of blocksOf(page, "ts").flatMap((block) => block.split(/^(?=\/\/ \S+\.ts$)/m))) {
    const name = /^\/\/ (\S+)/.exec(file)?.[1];
    if (!name) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), file);
  }
  const load = (name: string) => import(join(folder, name));
  const { ledger } = await load("lib/ledger.ts");
  const harness = await startHarness(ledger);
  onTestFinished(harness.close);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  return {
    ...harness,
    load,
    buy: (email: string) => harness.business.checkout({ customer: harness.business.createCustomer({ email }) }),
    /** The lines printed since the last call. */
    printed: () => log.mock.calls.splice(0).map(([line]) => line),
  };
}

test("the README's three files receive a purchase and ship it once", async () => {
  const { stripe, load, buy, tasks, deliver, printed } = await startAppOf("README.md");
  vi.stubEnv("NEXT_RUNTIME", "nodejs");
  onTestFinished(() => void vi.unstubAllEnvs());
  await (await load("instrumentation.ts")).register();
  const { POST } = await load("app/api/webhooks/stripe/route.ts");
  const route = stripe.endpoint({
    secret: stripe.endpoints[0].secret,
    send: async (body, headers) => (await POST(new Request("http://app", { method: "POST", headers, body }))).status,
  });

  buy("ada@example.com");
  expect(await route.deliver({ duplicate: 1 })).toMatchObject({ failed: 0 });
  await expect.poll(() => tasks("ship")).toMatchObject([{ state: "done" }]);
  await deliver();
  expect(printed()).toEqual(["Ship to ada@example.com"]);
});

test("the tutorial prints what it says, from a purchase to a redo", async () => {
  const page = "docs/tutorial.md";
  const { business, load, buy, deliver, replay, printed } = await startAppOf(page);
  const [bought, refunded, redone] = blocksOf(page, "text").map((block) => block.trim().split("\n"));
  const mails = () => printed().filter((line) => line.startsWith("Welcome"));

  buy("ada@example.com");
  await deliver();
  expect(printed()).toEqual(bought);

  const { charge } = buy("grace@example.com");
  await deliver();
  printed();
  business.refund(charge);
  await deliver();
  expect(printed()).toEqual(refunded);

  (await load("lib/course.ts")).course.link = /link: "(.+)"/.exec(blocksOf(page, "ts").at(-1))[1];
  buy("alan@example.com");
  await deliver();
  expect(mails()).toHaveLength(1);
  await replay({ from: "1h", consumers: ["enrol"] });
  expect(mails()).toEqual([]);
  await replay({ from: "1h", consumers: ["enrol"], redo: true, onlyChanged: true });
  expect(mails()).toEqual(redone);
});
