import { Argument, type Command, InvalidArgumentError } from "commander";
import { z } from "zod";
import { address, whole } from "../lib/core/settings/values.ts";
import { SCENARIO_NAMES } from "../lib/testing/dev/request.ts";
import { parsedBy } from "./options.ts";

function addPair(text: string, pairs: Record<string, string> = {}): Record<string, string> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError("Write it as key=value.");
  return { ...pairs, [key]: value };
}

export function addDevCommands(program: Command): void {
  program
    .command("init")
    .description("add Hookledger's files to the Next app in this folder, overwriting nothing")
    .action(async () => (await import("./init.ts")).init());

  program
    .command("dev")
    .description("run your handlers while you edit them, on a simulated Stripe unless you have a sandbox key")
    .argument(
      "[command...]",
      "your dev server, after -- (default: npm run dev in a Next app, else hookledger.config.ts)",
    )
    .option("--simulator", "use the simulator although STRIPE_SECRET_KEY is set")
    .option("--port <port>", "where the webhook is served (default: 3000 if it is free)", parsedBy(whole(0, 65_535)))
    .option(
      "--url <address>",
      "the webhook of a dev server that you start yourself",
      parsedBy(address("http://localhost:3000")),
    )
    .option("--reset", "first empty the simulator and its ledger")
    .option("--no-console", "do not serve the console")
    .action(async (command, options) => (await import("./dev/dev.ts")).dev(command, options));

  program
    .command("trigger")
    .description("simulate a purchase, refund or other scenario in `hookledger dev`, and show what your handlers do")
    .addArgument(new Argument("<scenario>").choices(SCENARIO_NAMES))
    .option(
      "--customer <id>",
      "the customer, created if new (default: a new buyer, or the newest subscription or payment)",
      parsedBy(z.string().regex(/^cus_\w+$/, "use an id such as cus_123")),
    )
    .option(
      "--email <address>",
      "a new customer's address",
      parsedBy(z.email("use an address such as ada@example.com")),
    )
    .option("--price <id or lookup key>", "the price, created if new", parsedBy(z.string().min(1, "name a price")))
    .option("--amount <cents>", "the price of one unit, or how much to refund", parsedBy(whole(0, 99_999_999)))
    .option("--quantity <number>", "how many are bought, or the new number of seats", parsedBy(whole(1, 999_999)))
    .option("--reference <text>", "the session's client_reference_id")
    .option("--metadata <key=value>", "the session's metadata; may be repeated", addPair)
    .action(async (scenario, options) => (await import("./trigger.ts")).trigger(scenario, options));
}
