import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { type Bench, openBench, type Row } from "./bench.ts";

const BENCHMARKS: Record<string, () => Promise<{ measure(bench: Bench): Promise<Row[]> }>> = {
  acknowledge: () => import("./acknowledge.ts"),
  "cold-start": () => import("./cold-start.ts"),
  access: () => import("./access.ts"),
  effects: () => import("./effects.ts"),
  renewals: () => import("./renewals.ts"),
  import: () => import("./import.ts"),
  trouble: () => import("./trouble.ts"),
  soak: () => import("./soak.ts"),
  latency: () => import("./latency.ts"),
  scans: () => import("./scans.ts"),
  console: () => import("./console.ts"),
  "dead-letters": () => import("./dead-letters.ts"),
  volume: () => import("./volume.ts"),
  idle: () => import("./idle.ts"),
  wide: () => import("./wide.ts"),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "3" },
    "long-runs": { type: "string", default: "1" },
    scale: { type: "string", default: "1" },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(BENCHMARKS);
const options = { runs: Number(values.runs), longRuns: Number(values["long-runs"]), scale: Number(values.scale) };
if (names.some((name) => !(name in BENCHMARKS)) || !(options.runs >= 1 && options.longRuns >= 1 && options.scale > 0)) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(BENCHMARKS).join("] [")}] [--runs 3] [--long-runs 1] [--scale 1]`,
  );
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
console.log(`Medians of ${options.runs} alternating runs, at scale ${options.scale}\n`);
console.log("| Work | Hookledger | Baseline | Result | Target | Met |\n|---|---|---|---|---|---|");
const bench = await openBench(options);
try {
  for (const name of names) {
    console.error(name);
    for (const { work, ours, baseline, result, target, met } of await (await BENCHMARKS[name]()).measure(bench)) {
      console.log(
        `| ${[work, ours, baseline, result, target, met === undefined ? "" : met ? "yes" : "**no**"].join(" | ")} |`,
      );
    }
  }
} finally {
  await bench.close();
}
process.exit(0);
