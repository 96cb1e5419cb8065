import assert from "node:assert/strict";
import { createToken } from "../../lib/auth/tokens.ts";
import { openDatabase } from "../../lib/core/db/open.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { startApp } from "../support/processes.ts";
import { type Bench, command, number, percentile, type Row, secondsFor } from "./bench.ts";
import { openLedgers, signIn } from "./ledger.ts";

const SAMPLES = 20;
const MOST = { ratio: 1.5, ms: 200 };
const ROWS_OF_EACH = 3;

/** Each address, with text that its answer must hold. */
function addresses({ heavyId, runId, event, subscribed, sim }): Record<string, string> {
  const { subscription, invoice, charge } = subscribed[1];
  const { id: customer, email } = sim.get(subscription.customer);
  const weeksAgo = `${Date.now() - 14 * 86_400_000}.0`;
  const lists = [
    "",
    `after=${weeksAgo}`,
    "type=invoice.paid",
    "type=invoice.*",
    "from=3d&to=2d",
    "state=dead",
    `object=${heavyId}`,
  ];
  const objects = [heavyId, customer, subscription.id, invoice.id, charge.id];
  return Object.fromEntries([
    ...["/", "/?range=7d"].map((path) => [path, "dead letter"]),
    ...["/events", "/deliveries", "/api/v1/events"].flatMap((path) =>
      lists.map((filter) => [filter ? `${path}?${filter}` : path, "evt_"]),
    ),
    ["/events?source=reconcile", "Events"],
    ["/deliveries?show=duplicate", "evt_"],
    ...["/events", "/api/v1/events"].map((path) => [`${path}/${event.id}`, event.type]),
    ...objects.map((id) => [`/objects/${id}`, id]),
    ...[heavyId, invoice.id].flatMap((id) => [
      [`/api/v1/objects/${id}`, id],
      [`/api/v1/objects/${id}/timeline`, "evt_"],
    ]),
    ...[
      [email, customer],
      [event.id, event.type],
      [invoice.number, invoice.id],
      ["nobody@example.com", "nobody"],
    ].map(([text, found]) => [`/search?q=${text}`, found]),
    [`/api/v1/customers/${heavyId}/access`, "sub_"],
    ["/failures", "The archive is full"],
    ...["/drift?state=repaired", "/api/v1/findings"].map((path) => [path, "sub_"]),
    ...["/runs", `/runs/${runId}`, "/api/v1/runs", `/api/v1/runs/${runId}`].map((path) => [path, runId]),
    ...[
      "/drift",
      "/runs/new",
      "/replays/new",
      "/alerts",
      "/audit",
      "/settings",
      "/settings/users",
      "/settings/tokens",
    ].map((path) => [path, "</html>"]),
    ["/api/v1/alerts", "firing"],
    ["/api/metrics", "hookledger_"],
    ...["/api/health", "/api/health/pipeline"].map((path) => [path, '"ok":true']),
  ]);
}

async function serve({ env, files, events }) {
  const database = await openDatabase(readSettings(env).database);
  const admin = { name: "benchmark", role: "admin" } as const;
  const { token } = await createToken(database as never, admin, admin);
  await database.close();
  const app = await startApp("start", { env, files });
  const headers = { ...(await signIn(app.url)), authorization: `Bearer ${token}` };
  async function get(path: string, expected: string) {
    const answer = await fetch(app.url + path, { headers });
    const text = await answer.text();
    assert.ok(
      answer.ok && text.includes(expected),
      `${path} gave ${answer.status}, and should hold ${expected}: ${text.slice(0, 200)}`,
    );
  }
  const status = async () => assert.ok(JSON.parse(await command(["status", "--json"], { env, files })).events.dead > 0);
  return { app, events, get, status };
}

export async function measure(bench: Bench, only?: { paths: string[]; samples: number }): Promise<Row[]> {
  const ledgers = await openLedgers(bench, { whole: true, sampleSize: 1000 });
  const sides = await Promise.all(ledgers.sizes.map(serve));
  const calls = Object.entries(addresses(ledgers)).filter(([path]) => only?.paths.includes(path) ?? true);
  const wrong = [];
  for (const { get } of sides) for (const call of calls) await get(...call).catch(({ message }) => wrong.push(message));
  assert.equal(wrong.length, 0, wrong.join("\n"));

  /** The two sizes take turns request by request, so that whatever else the machine does falls on both. */
  async function p95s(name: string, samples: number, call: (side: (typeof sides)[number]) => Promise<void>) {
    const times = sides.map(() => []);
    for (let sample = 0; sample < samples; sample++) {
      for (const [index, side] of sides.entries()) times[index].push(1000 * (await secondsFor(() => call(side))));
    }
    return times.map((all, index) => [`${index} ${name}`, percentile(all, 0.95)]);
  }
  const { both } = await bench.alternate({
    async both() {
      const figures = await p95s("status", 2, ({ status }) => status());
      for (const [path, expected] of calls) {
        figures.push(...(await p95s(path, bench.sized(only?.samples ?? SAMPLES), ({ get }) => get(path, expected))));
      }
      return Object.fromEntries(figures);
    },
  });
  await Promise.all(sides.map(({ app }) => app.stop()));
  await ledgers.close();

  const figuresOf = (name: string) => {
    const [small, large] = [both[`0 ${name}`], both[`1 ${name}`]];
    const work = name.replace(ledgers.heavyId, "HEAVY_CUSTOMER").replace(/([/=][a-z]+_)\w{10,}/, "$1…");
    return { work: `\`${work}\``, small, large, ratio: large / small };
  };
  const all = calls.map(([path]) => figuresOf(path));
  const meets = ({ ratio, large }) => ratio <= MOST.ratio && large <= MOST.ms;
  const row = (figures: (typeof all)[number]): Row => ({
    work: figures.work,
    ours: `p95 ${number(figures.large)} ms`,
    baseline: `At ${number(sides[0].events)}: ${number(figures.small)} ms`,
    result: `${number(figures.ratio, 2)}×`,
    target: `≤ ${MOST.ratio}×, ≤ ${MOST.ms} ms`,
    met: meets(figures),
  });
  for (const { work, ours, baseline, result } of all.map(row))
    console.error(`  ${work} ${ours}; ${baseline}; ${result}`);
  const worstBy = (figure: "ratio" | "large") => all.toSorted((a, b) => b[figure] - a[figure]).slice(0, ROWS_OF_EACH);
  const median = (figure: "small" | "large") =>
    `median p95 ${number(
      percentile(
        all.map((call) => call[figure]),
        0.5,
      ),
    )} ms`;
  const status = figuresOf("status");
  return [
    {
      work: `${all.length} pages, searches and API calls at ${number(sides[1].events)} events. The worst follow`,
      ours: median("large"),
      baseline: `At ${number(sides[0].events)}: ${median("small")}`,
      result: `${all.filter(meets).length} within the target`,
      target: "All",
      met: all.every(meets),
    },
    ...[...new Set([...worstBy("large"), ...worstBy("ratio")])].map(row),
    {
      ...row(status),
      work: "`hookledger status`, with Node's start",
      target: `≤ ${MOST.ratio}×`,
      met: status.ratio <= MOST.ratio,
    },
  ];
}
