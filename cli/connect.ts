import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { requireStripeKey, type Settings } from "../lib/core/settings/settings.ts";
import * as endpoints from "../lib/operations/connect/connect.ts";
import { shown } from "../lib/operations/doctor/check.ts";
import { agrees } from "./agrees.ts";
import { commandActor } from "./environment.ts";
import { withInstance } from "./with-instance.ts";

interface Options {
  keyStdin?: boolean;
  apiVersion?: string;
  dryRun?: boolean;
  yes?: boolean;
}

async function askUnseen(question: string): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const prompt = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(question);
  const answer = await prompt.question("").catch(() => "");
  prompt.close();
  process.stderr.write("\n");
  return answer;
}

/** The deployment's own key will do for a look, and for the change too if it is a secret key. */
async function keyFor({ stripe }: Settings, { keyStdin, dryRun }: Options): Promise<string> {
  const own = requireStripeKey(stripe);
  if (!keyStdin && (dryRun || own.startsWith("sk_") || !process.stdin.isTTY)) return own;
  const given = process.stdin.isTTY
    ? await askUnseen("Paste a key that may write webhook endpoints. It is not shown or stored: ")
    : await text(process.stdin);
  return given.trim().replace(/^(["'])(.*)\1$/, "$2");
}

function* describe(plan: endpoints.ConnectPlan): Generator<string> {
  const { endpoint, added, removed, wanted } = plan;
  const address = shown(plan.url);
  if (!endpoint) yield `Create an endpoint at ${address}:`;
  else if (!plan.changesAnything) yield `${endpoint.id} at ${address} already gets what is needed.`;
  else yield `${endpoint.status === "enabled" ? "Update" : "Enable"} ${endpoint.id} at ${address}:`;
  const width = Math.max(...added.map((type) => type.length));
  for (const type of added)
    yield `  + ${type.padEnd(width)}  ${(wanted.types.get(type) ?? wanted.takersOfAll).join(", ")}`;
  for (const type of removed) yield `  - ${type === "*" ? "every other type" : type}`;
  if (wanted.takersOfAll.length > 0)
    yield `Every type is kept, because all types go to ${wanted.takersOfAll.join(" and ")}. To receive fewer, list the types there.`;
  if (wanted.needThin.length > 0)
    yield `For ${wanted.needThin.join(" and ")}, also add a thin destination at this address, under Workbench > Webhooks.`;
  if (plan.hasNoConsumers)
    yield "No handler or destination is registered yet. If you have any, run this again once they are deployed.";
}

export function connect(url: string | undefined, options: Options): Promise<void> {
  return withInstance(async (instance) => {
    const input = { url, apiVersion: options.apiVersion, key: await keyFor(instance.settings, options) };
    const plan = await endpoints.planConnection(instance, commandActor(), input);
    for (const line of describe(plan)) console.log(line);
    if (options.dryRun) return;
    if (plan.changesAnything && !options.yes && !(await agrees("Make this change at Stripe?")))
      throw new Error(`Nothing was changed.${process.stdin.isTTY ? "" : " Add --yes to go ahead."}`);
    const { id, secret } = await endpoints.connect(instance, commandActor(), input, plan);
    if (plan.endpoint) return plan.changesAnything ? console.log(`Updated ${id}.`) : undefined;
    console.log(`Created ${id}. Give the deployment its signing secret:\n\nSTRIPE_WEBHOOK_SECRET=${secret}`);
  });
}
