import { request } from "node:http";
import pMap from "p-map";
import { describe, expect, onTestFailed, test } from "vitest";
import { MAX_BODY_BYTES } from "../../lib/pipeline/ledger/receive.ts";
import { hasPostgres } from "../support/database.ts";
import { eventBody, signed } from "../support/deliveries.ts";
import { createInstallation } from "../support/installation.ts";

const HEAP_MB = { receiver: 96, start: 160 };
const FLOOD = 600;
const LARGE = 30;

/** The status, which may come before the body has been sent. With `chunked`, the request states no length. */
function send(url: string, body: string | Buffer, headers = {}, chunked = false) {
  return new Promise<number | undefined>((resolve, reject) => {
    const outgoing = request(url, { method: "POST", headers }, (answer) => resolve(answer.resume().statusCode));
    outgoing.on("error", reject);
    if (chunked) outgoing.write(body);
    outgoing.end(chunked ? undefined : body);
  });
}

describe.skipIf(!hasPostgres).for(["receiver", "start"] as const)("`hookledger %s` under a memory cap", (how) => {
  async function serve() {
    const { serve, endpoint, select } = await createInstallation();
    const app = await serve(how, { env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB[how]}` } });
    onTestFailed(() => console.error(app.output().slice(-2000)));
    const { url, secret } = endpoint;
    const deliver = (body = eventBody("balance.available", {})) => send(url, body, signed(body, secret));
    return { url, select, deliver };
  }
  const filled = (filling: string) => eventBody("balance.available", { extra: "@@" }).replace('"@@"', filling);
  const ROOM = MAX_BODY_BYTES - filled("").length;

  test("takes a body of 5 MB, and refuses one byte more, or a hundred megabytes", async () => {
    const { url, deliver } = await serve();
    expect(await deliver(filled(`"${"a".repeat(ROOM - 2)}"`))).toBe(200);
    expect(await deliver(filled(`"${"a".repeat(ROOM - 1)}"`))).toBe(413);
    const huge = Buffer.alloc(100 * 1024 * 1024, "a");
    for (const chunked of [false, true]) expect(await send(url, huge, signed("", "whsec_wrong"), chunked)).toBe(413);
    expect(await deliver()).toBe(200);
  });

  test("refuses a signed body that is all nesting, or all empty objects", async () => {
    const { deliver, select } = await serve();
    const times = (text: string, bytes: number) => text.repeat(Math.floor((ROOM - 10) / bytes));
    const fillings = [
      `${times("[", 2)}${times("]", 2)}`,
      `${times('{"a":', 6)}1${times("}", 6)}`,
      times("[", 1),
      `[${times("{},", 3)}{}]`,
    ];
    for (const filling of fillings) expect(await deliver(filled(filling))).toBe(400);
    expect(await deliver()).toBe(200);
    expect(await select("SELECT count(*)::int FROM hookledger.events")).toEqual([1]);
  });

  test("stores every signed delivery during a flood of unsigned ones, and of those only a count", async () => {
    const { url, deliver, select } = await serve();
    const large = Buffer.alloc(MAX_BODY_BYTES, "a");
    const forge = (_: unknown, index: number) => {
      const body = index < LARGE ? large : eventBody("invoice.paid", { id: `in_${index}` });
      const headers = [signed(String(index), "whsec_wrong"), {}, { "stripe-signature": `t=${index}` }][index % 3];
      return send(url, body, index < LARGE ? signed("", "whsec_wrong") : headers, index % 2 === 0);
    };
    const statuses = [await deliver()];
    let isFlooding = true;
    const flood = pMap(Array.from({ length: FLOOD }), forge, { concurrency: 50 }).finally(() => {
      isFlooding = false;
    });
    const deliverMeanwhile = async () => {
      while (isFlooding) statuses.push(await deliver());
    };
    const [refusals] = await Promise.all([flood, deliverMeanwhile()]);

    expect(refusals.filter((status) => status !== 400 && status !== 429)).toEqual([]);
    expect(statuses.length).toBeGreaterThan(3);
    expect(new Set(statuses)).toEqual(new Set([200]));
    const count = async (from: string) => (await select(`SELECT count(*)::int FROM hookledger.${from}`))[0];
    expect([await count("events"), await count("deliveries")]).toEqual([statuses.length, statuses.length]);
    await expect
      .poll(() => select("SELECT sum(count)::int FROM hookledger.endpoint_counts WHERE status > 200"))
      .toEqual([FLOOD]);
    expect(await count("endpoint_counts")).toBeLessThan(FLOOD / 5);
  });
});
