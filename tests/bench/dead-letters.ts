import type { Bench, Row } from "./bench.ts";
import { measure as measureConsole } from "./console.ts";

/** The two pages whose work grows with the number of dead letters, with enough samples for a steady p95. */
export function measure(bench: Bench): Promise<Row[]> {
  return measureConsole(bench, { paths: ["/deliveries?state=dead", "/settings"], samples: 100 });
}
