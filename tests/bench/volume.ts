import assert from "node:assert/strict";
import { runCli, startApp } from "../support/processes.ts";
import { atMost, type Bench, type Figures, number, type Row, secondsFor } from "./bench.ts";
import { openLedgers, signIn } from "./ledger.ts";
import { MOST_MB, NODE_OPTIONS, peakMb } from "./memory.ts";
import { LEDGER_DAYS } from "./multiply.ts";

const exportOf = (ledger) => async () => {
  const app = await startApp("start", { env: { ...ledger.env, NODE_OPTIONS } });
  const headers = await signIn(app.url);
  let lines = 0;
  const seconds = await secondsFor(async () => {
    for await (const chunk of (await fetch(`${app.url}/events/export`, { headers })).body) {
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    }
  });
  assert.equal(lines - 1, ledger.events);
  return { seconds, mb: peakMb(await app.stop()) };
};

const replayOf = (ledger) => async () => {
  const began = new Date();
  const exit = await runCli(["replay", "--from", `${LEDGER_DAYS + 1}d`, "--yes", "--json"], {
    env: { ...ledger.env, NODE_OPTIONS },
  });
  const seconds = (Date.now() - began.getTime()) / 1000;
  assert.equal(exit.code, 0, exit.stderr);
  assert.equal(JSON.parse(exit.stdout).counts.replayed, ledger.events);
  const unfinished = "SELECT count(*)::int FROM hookledger.events WHERE state <> 'processed'";
  assert.equal(await ledger.value(`SELECT (${unfinished}) + count(*)::int FROM hookledger.syncs`), 0);
  return { seconds, mb: peakMb(exit) };
};

export async function measure(bench: Bench): Promise<Row[]> {
  const { sizes, close } = await openLedgers(bench, { whole: false, sampleSize: 2000 });
  const [small, large] = sizes;
  const objects = await large.value("SELECT count(DISTINCT object_key)::int FROM hookledger.events");
  const exports = await bench.alternate({ small: exportOf(small), large: exportOf(large) });
  const replays = await bench.alternate({ small: replayOf(small), large: replayOf(large) }, ["small", "large"]);
  await close();

  const rows = (work: string, figures: Record<"small" | "large", Figures>, note = ""): Row[] => {
    const memory = atMost(figures.large.mb / figures.small.mb, 1.25);
    return [
      {
        work,
        ours: `${number(figures.large.seconds, 1)} s${note}`,
        baseline: `${number(small.events)} events: ${number(figures.small.seconds, 1)} s`,
        ...atMost(figures.large.seconds / figures.small.seconds, 11),
      },
      {
        work: "Peak memory for that",
        ours: `${number(figures.large.mb)} MB`,
        baseline: `${number(figures.small.mb)} MB`,
        result: memory.result,
        target: `${memory.target}, < ${MOST_MB} MB`,
        met: memory.met && figures.large.mb < MOST_MB,
      },
    ];
  };
  const replay = `Dry run and replay of ${number(large.events)} events on ${number(objects)} objects, with no handler, rate limit or latency`;
  return [...rows(`Export ${number(large.events)} events as CSV`, exports), ...rows(replay, replays, bench.longNote)];
}
