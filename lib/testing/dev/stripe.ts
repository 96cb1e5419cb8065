import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { refuseInput } from "../../core/input.ts";
import { type Simulator, startSimulator } from "../simulator/index.ts";
import type { TriggerRequest } from "./request.ts";
import { detailsBefore, SCENARIOS } from "./scenarios.ts";

/** The same in every run, so that a database and an `.env` file stay valid. */
export const SIMULATED = {
  accountId: "acct_simulator",
  secretKey: "sk_test_simulator",
  webhookSecret: "whsec_simulator",
};

interface Entry extends TriggerRequest {
  seed: string;
  time: number;
}

export interface DevStripe {
  sim: Simulator;
  /** Plays a scenario, after the one that it needs, if any. It yields a sentence after each, so that its events can be delivered. */
  play(request: TriggerRequest): Generator<string>;
}

/** A simulator that outlives a restart, as the database does: it plays its journal again, with the same ids and times. */
export async function startDevStripe(journal: string, port?: number): Promise<DevStripe> {
  const sim = await startSimulator({ ...SIMULATED, port });

  function act({ name, details, seed, time }: Entry): ReturnType<(typeof SCENARIOS)["purchase"]> {
    sim.reseed(seed);
    return sim.clock.at(time, () => SCENARIOS[name](sim, details));
  }

  for (const line of existsSync(journal) ? readFileSync(journal, "utf8").split("\n") : []) {
    try {
      act(JSON.parse(line));
    } catch {
      // The line was cut off, or built on something that a handler did at Stripe, which is not kept.
    }
  }
  sim.reseed(randomUUID());

  function* play(request: TriggerRequest, isPrepared = false): Generator<string> {
    const entry = { ...request, seed: randomUUID(), time: sim.clock.now() };
    const outcome = act(entry);
    if (typeof outcome === "string") {
      appendFileSync(journal, `\n${JSON.stringify(entry)}`);
      return yield outcome;
    }
    if (isPrepared) refuseInput(`There is nothing for a ${request.name} to act on.`);
    yield* play({ name: outcome.needs, details: detailsBefore(request.name, request.details) });
    yield* play(request, true);
  }
  return { sim, play };
}
