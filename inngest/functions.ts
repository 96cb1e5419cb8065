import type { Inngest, InngestFunction } from "inngest";
import type { Work } from "../lib/core/work.ts";
import type { InngestLink } from "./client.ts";
import { type DueEvent, eventName } from "./events.ts";

/** A batch of tasks claims for ten seconds and can then wait thirty for its last, so it takes four to keep one claiming. */
const STEPS_AT_ONCE = { sync: 2, tasks: 4, runs: 2 };

/** Defining the functions loads and opens nothing: `link` is first called inside a step. */
export interface FunctionOptions {
  client: Inngest.Any;
  tickMinutes: number;
  /** Keeps their ids apart from those of the team's own functions. */
  prefix?: string;
  link(): Promise<InngestLink>;
}

/** Version 3 of the SDK takes the triggers apart from the other options. */
function createFunctionOn(client: Inngest.Any): Inngest.Any["createFunction"] {
  if (client.createFunction.length < 3) return client.createFunction;
  return ({ triggers, ...options }, handler) =>
    Reflect.apply(client.createFunction, client, [options, triggers, handler]);
}

function workFunction({ client, prefix = "", link }: FunctionOptions, kind: Work["kind"]): InngestFunction.Any {
  const options = {
    id: prefix + kind,
    triggers: [{ event: eventName(kind) }],
    concurrency: { limit: STEPS_AT_ONCE[kind], key: "event.data.queue" },
  };
  return createFunctionOn(client)(options, async ({ event, step, runId }) => {
    const due = event.data as DueEvent["data"];
    if (due.at) await step.sleepUntil("wait until it is due", new Date(due.at));
    let total = 0;
    for (let number = 1, more = true; more; number++) {
      const done = await step.run(`batch ${number}`, async () =>
        (await import("./steps.ts")).batch(await link(), due, runId, number),
      );
      total += done.count;
      more = done.more;
    }
    return { total };
  });
}

export function defineFunctions(options: FunctionOptions): InngestFunction.Any[] {
  const { client, tickMinutes, prefix = "", link } = options;
  const triggers = [{ cron: `*/${tickMinutes} * * * *` }, { event: "hookledger/tick" }];
  const heartbeat = createFunctionOn(client)({ id: `${prefix}tick`, triggers, retries: 1 }, ({ step }) =>
    step.run("tick", async () => (await import("./steps.ts")).heartbeat(await link())),
  );
  return [...(["sync", "tasks", "runs"] as const).map((kind) => workFunction(options, kind)), heartbeat];
}

export function createFunctions(link: InngestLink): InngestFunction.Any[] {
  return defineFunctions({ client: link.client, tickMinutes: link.settings.tickMinutes, link: async () => link });
}
