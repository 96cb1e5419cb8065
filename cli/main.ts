import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { messageOf } from "../lib/core/errors.ts";
import { address, amount, whole } from "../lib/core/settings/values.ts";
import manifest from "../package.json" with { type: "json" };
import { addDevCommands } from "./dev-commands.ts";
import { parsedBy } from "./options.ts";
import { addRunCommands } from "./run-commands.ts";

// On a large machine V8 lets garbage grow to three times the live heap, which a long export or replay always reaches.
// The receiver does neither, and its small heap would be collected so often that it took a tenth fewer deliveries.
if (process.argv[2] !== "receiver") setFlagsFromString("--heap-growing-percent=75");

// Each command's code is imported when it runs, so that no command waits for the others' dependencies.
const program = new Command("hookledger")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help for usage.");

program
  .command("demo")
  .description("run a simulated business, with no Stripe account and no database")
  .option("--check", "play the fixed story, compare the mirror with the simulator, and exit")
  .option("--port <port>", "where to listen (default: PORT, or 3000 if it is free)", parsedBy(whole(0, 65_535)))
  .option("--inngest <url>", "run on an Inngest server on this machine", parsedBy(address("http://127.0.0.1:8288")))
  .action(async (options) => (await import("./demo.ts")).demo(options));

addDevCommands(program);

program
  .command("start")
  .description("migrate, then serve the webhook, the console and the API, and process events")
  .option("--restored", "use after restoring a disk snapshot in place: holds the tasks that may already have run")
  .action(async (options) => (await import("./start.ts")).start(options));

program
  .command("console")
  .description("serve only the console and the API, beside an app that has your handlers")
  .option("--port <port>", "where to listen (default: PORT, or 3100)", parsedBy(whole(0, 65_535)))
  .action(async (options) => (await import("./console.ts")).serveConsole(options));

program
  .command("receiver")
  .description("serve only the webhook and /api/health, leaving the processing to other processes")
  .action(async () => (await import("./receiver.ts")).receiver());

program
  .command("work")
  .description("process what is due, without Inngest, and exit")
  .option("--watch", "keep going until stopped")
  .action(async (options) => (await import("./work.ts")).work(options));

program
  .command("status")
  .description("show what is waiting, dead or held")
  .option("--wait-drained", "wait until all work is finished; fail if some is dead or held")
  .option("--timeout <seconds>", "with --wait-drained, fail after this long", parsedBy(amount(0, 31_536_000)))
  .option("--json", "print JSON")
  .action(async (options) => (await import("./status.ts")).status(options));

addRunCommands(program);

program
  .command("pause")
  .description("pause one handler or destination, or all work")
  .argument("[name]", "a handler or destination")
  .action(async (name) => (await import("./pause.ts")).pause(name));

program
  .command("resume")
  .description("undo a pause")
  .argument("[name]", "a handler or destination")
  .action(async (name) => (await import("./resume.ts")).resume(name));

program
  .command("retire")
  .description("stop creating tasks for a handler or destination, and dismiss its unfinished ones")
  .argument("<name>", "a handler or destination")
  .option("--old-types", "retire only the types that it no longer has in any running release")
  .action(async (name, options) => (await import("./retire.ts")).retire(name, options));

program
  .command("activate")
  .description("let a restored, copied or moved database run tasks; with a name, undo `retire`")
  .argument("[name]", "a retired handler or destination")
  .action(async (name) => (await import("./activate.ts")).activate(name));

program
  .command("connect")
  .description("create or update the endpoint at Stripe, with exactly the event types that are needed")
  .argument(
    "[address]",
    "your webhook route (default: the last one given, or the one at HOOKLEDGER_URL)",
    parsedBy(address("https://example.com/api/webhooks/stripe")),
  )
  .option("--key-stdin", "read a key that may write endpoints from standard input; it is not stored")
  .option("--api-version <version>", "for a new endpoint (default: the account's)")
  .option("--dry-run", "only show the change")
  .option("--yes", "do not ask first")
  .action(async (url, options) => (await import("./connect.ts")).connect(url, options));

program
  .command("doctor")
  .description(
    "check the database, the key, the endpoint, Inngest and the destinations, and say how to fix any problem",
  )
  .option(
    "--url <address>",
    "where Stripe delivers, if not to HOOKLEDGER_URL",
    parsedBy(address("https://hooks.example.com/api/webhooks/stripe")),
  )
  .option("--json", "print JSON")
  .action(async (options) => (await import("./doctor.ts")).doctor(options));

program
  .command("erase")
  .description("remove a person's data for good, keeping ids, amounts and states")
  .argument("<who>", "a customer's id (cus_…) or an e-mail address")
  .option("--dry-run", "count what would be erased")
  .option("--yes", "do not ask first")
  .option("--json", "print JSON")
  .action(async (who, options) => (await import("./erase.ts")).erase(who, options));

program
  .command("migrate")
  .description("bring the database's schema up to date")
  .action(async () => (await import("./migrate.ts")).migrate());

const user = program.command("user").description("manage who can sign in to the console");

user
  .command("add <email>")
  .description(
    "add a user; for an existing one, reset the role, password and second factor, and revoke their tokens and links",
  )
  .requiredOption("--role <role>", "support, engineer or admin")
  .requiredOption("--password-stdin", "read the password from standard input")
  .option("--dry-run", "say what would change, and which tokens and links would stop")
  .action(async (email, options) => (await import("./user.ts")).userAdd(email, options));

user
  .command("link <email>")
  .description("print a one-time link that signs in with no password, code or provider")
  .option("--role <role>", "give this role first, adding the user if need be")
  .action(async (email, options) => (await import("./user.ts")).userLink(email, options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
// A team's config may hold connections of its own open.
process.stdout.write("", () => process.exit());
