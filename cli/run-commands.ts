import type { Command } from "commander";

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function runCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--reason <text>", "why, for the audit log", "Started from the command line")
    .option("--json", "print the run as JSON");
}

function withWindow(command: Command, defaultFrom = ""): Command {
  return command
    .option("--from <time>", `an ISO time, a date, Unix seconds, or a time ago such as 2h${defaultFrom}`)
    .option("--to <time>", "the same; a date means the end of that day (default: now)")
    .option("--zone <zone>", "for times that name none, such as Europe/Berlin (default: UTC)");
}

/** The commands that start a run. */
export function addRunCommands(program: Command): void {
  withWindow(runCommand(program, "reconcile", "recover the events that were never received"), " (default: 3 days ago)")
    .option("--dry-run", "only count them")
    .action(async (options) => (await import("./reconcile.ts")).reconcile(options));

  runCommand(program, "drift", "compare Stripe with the mirror and with your tables, and repair the mirror")
    .option("--type <types>", "only these object types", collect)
    .option("--dry-run", "report, and repair nothing")
    .option("--repair", "then run handlers again for the findings that are still open")
    .action(async (options) => (await import("./drift.ts")).drift(options));

  runCommand(program, "backfill", "import existing Stripe objects into the mirror, without shipping old purchases")
    .option("--type <types>", "only these object types", collect)
    .option(
      "--handler <names>",
      "run these onCustomer or onObject handlers over the mirror, instead of importing",
      collect,
    )
    .option("--dry-run", "show what would change and what handlers would write")
    .action(async (options) => (await import("./backfill.ts")).backfill(options));

  withWindow(runCommand(program, "replay", "run handlers and forwarding again for past events, after a dry run"))
    .argument("[id]", "an event, an object, a customer, or an earlier dry run to confirm")
    .option("--by <time>", "apply the window to when events were `created` (the default) or `attempted`")
    .option("--failures <group>", "one group of failures")
    .option("--held", "the tasks that are held for review")
    .option("--type <types>", "only these event types, such as invoice.*", collect)
    .option("--state <states>", "only events in these states", collect)
    .option("--release <release>", "only what this release attempted")
    .option("--handler <names>", "run only these handlers", collect)
    .option("--destination <names>", "send only to these destinations", collect)
    .option("--include-history", "include events from before a handler or destination started")
    .option("--send-again", "send to destinations that have already accepted the event")
    .option("--redo", "run one handler's completed effects again, under new idempotency keys")
    .option("--only-changed", "redo only the effects whose input has changed")
    .option("--key <key>", "redo only the effect with this key; may be repeated", collect)
    .option("--dry-run", "only show it")
    .option("--yes", "do not ask before replaying")
    .action(async (id, options) => (await import("./replay.ts")).replay(id, options));

  program
    .command("cancel")
    .description("stop a run; what it has done stays done")
    .argument("<run>", "a run's id (run_…)")
    .action(async (id) => (await import("./cancel.ts")).cancel(id));
}
