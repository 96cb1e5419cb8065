import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { deployMigrations } from "../../lib/core/db/migrate.ts";
import { query, startCluster, urlOfDatabase } from "../support/postgres.ts";
import { type LaunchOptions, runCli } from "../support/processes.ts";

/** One line of the report. */
export interface Row {
  work: string;
  ours: string;
  baseline: string;
  result: string;
  target: string;
  /** Absent where there is no target. */
  met?: boolean;
}

export type Bench = Awaited<ReturnType<typeof openBench>>;
export type Figures = Record<string, number>;

export const NO_LIMITS = { HOOKLEDGER_STRIPE_RATE_LIMIT: "100000", HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: "100000" };

export async function secondsFor(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** The `result`, `target` and `met` of a row that should be at most `target` times its baseline. */
export function atMost(ratio: number, target: number) {
  return { result: `${number(ratio, 2)}×`, target: `≤ ${target}×`, met: ratio <= target };
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export function number(value: number, digits = 0) {
  return value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** The `result`, `target` and `met` of a row that should be at least `target` times better. */
export function atLeast(ratio: number, target: number) {
  return { result: `${number(ratio, 2)}×`, target: `≥ ${target}×`, met: ratio >= target };
}

export async function waitFor(what: string, condition: () => Promise<unknown>, { everyMs = 250, minutes = 20 } = {}) {
  for (const deadline = Date.now() + minutes * 60_000; !(await condition()); await sleep(everyMs)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
  }
}

/** Runs a built command that must succeed, and returns its standard output. */
export async function command(args: string[], options: LaunchOptions) {
  const { code, stdout, stderr } = await runCli(args, options);
  if (code !== 0) throw new Error(`hookledger ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}

/** A PostgreSQL with fsync on, and what every benchmark needs around it. */
export async function openBench({ runs, longRuns, scale }: { runs: number; longRuns: number; scale: number }) {
  const cluster = await startCluster({ fsync: true, settings: { shared_buffers: "1GB", max_wal_size: "8GB" } });
  await query(cluster.url, "CREATE DATABASE migrated");
  await deployMigrations(urlOfDatabase(cluster.url, "migrated"));

  return {
    serverUrl: cluster.url,
    close: cluster.remove,
    /** What a row adds to a long contender's figure. */
    longNote: longRuns < runs ? ` (${longRuns} of ${runs} runs)` : "",
    /** A size, shrunk by `--scale`. */
    sized: (count: number) => Math.ceil(count * scale),

    /** A copy of another database: by default a migrated one, or `template0` for an empty one. */
    async database(template = "migrated") {
      const name = `bench_${randomBytes(4).toString("hex")}`;
      await query(cluster.url, `CREATE DATABASE ${name} TEMPLATE ${template} STRATEGY FILE_COPY`);
      const url = urlOfDatabase(cluster.url, name);
      return {
        name,
        url,
        /** The first value of the first row. */
        value: async (sql: string, values?: unknown[]) => Object.values((await query(url, sql, values))[0])[0],
        drop: () => query(cluster.url, `DROP DATABASE ${name} WITH (FORCE)`),
      };
    },

    /**
     * Runs the contenders in turn, round after round, and gives the median of each figure. Each checks its own result.
     * The `long` ones take minutes, and drop out after `--long-runs` rounds.
     */
    async alternate<Name extends string>(contenders: Record<Name, () => Promise<Figures>>, long: string[] = []) {
      const all = Object.entries<() => Promise<Figures>>(contenders).map(([name, run]) => ({ name, run, results: [] }));
      for (let round = 1; round <= runs; round++) {
        for (const { name, run, results } of all) {
          if (round > longRuns && long.includes(name)) continue;
          results.push(await run());
          console.error(
            `  round ${round}, ${name}: ${JSON.stringify(results.at(-1), (_, v) => (v.toFixed ? +v.toFixed(3) : v))}`,
          );
        }
      }
      const medians = (results: Figures[]) =>
        Object.fromEntries(
          Object.keys(results[0]).map((figure) => [
            figure,
            percentile(
              results.map((r) => r[figure]),
              0.5,
            ),
          ]),
        );
      return Object.fromEntries(all.map(({ name, results }) => [name, medians(results)])) as Record<Name, Figures>;
    },
  };
}
