import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { HookledgerError } from "../lib/core/errors.ts";
import type { Details, ScenarioName, TriggerRequest } from "../lib/testing/dev/request.ts";
import type { Result } from "./dev/results.ts";
import { findRunningDev } from "./dev/running.ts";

function refuse(message: string): never {
  throw new HookledgerError("no_simulator", message);
}

const NOT_RUNNING =
  "`hookledger dev` is not running in this folder. Start it first, because it runs the simulated Stripe.";

export async function trigger(name: ScenarioName, details: Details): Promise<void> {
  const { triggerUrl } = findRunningDev() ?? refuse(NOT_RUNNING);
  if (!triggerUrl)
    refuse(
      "`hookledger dev` is using your sandbox, where `stripe trigger` makes events. For the simulator, start it with --simulator.",
    );
  const request: TriggerRequest = { name, details };
  const { body } = await fetch(triggerUrl, { method: "POST", body: JSON.stringify(request) }).catch(() =>
    refuse(NOT_RUNNING),
  );
  for await (const text of createInterface(Readable.from(body ?? []))) {
    const { line, isFailure }: Result = JSON.parse(text);
    console.log(line);
    if (isFailure) process.exitCode = 1;
  }
}
