import { z } from "zod";
import { HookledgerError } from "../core/errors.ts";
import { fingerprint } from "../core/fingerprint.ts";
import { LOG_LEVELS, type Logger } from "../core/log.ts";
import type { Settings } from "../core/settings/settings.ts";
import { callable } from "../core/settings/values.ts";
import type { Consumer } from "../pipeline/consumers/consumer.ts";
import { destinationSchema, handlerSchema } from "../pipeline/consumers/consumer.ts";
import type { HandlerDefinition } from "../pipeline/consumers/define.ts";
import type { DestinationDefinition } from "../pipeline/consumers/destination.ts";
import type { OnError } from "../pipeline/ledger/report.ts";
import type { CheckDefinition, TeamCheck } from "../runs/records/check.ts";
import { checkSchema } from "../runs/records/check.ts";

/** What `hookledger.config.ts` exports. */
export interface ProjectConfig {
  handlers?: HandlerDefinition[];
  forward?: DestinationDefinition[];
  checks?: CheckDefinition[];
  /** Takes the log in place of standard output. */
  logger?: Logger;
  /** Hears of each failed attempt, with the error as it was thrown. */
  onError?: OnError;
}

export function defineConfig(config: ProjectConfig): ProjectConfig {
  return config;
}

const checks = z
  .array(checkSchema)
  .refine((all) => new Set(all.map((one) => one.name)).size === all.length, "two checks have one name");

const isLogger = (given: unknown): boolean => LOG_LEVELS.every((level) => typeof Object(given)[level] === "function");

const schema = z.strictObject(
  {
    handlers: z.array(handlerSchema).default([]),
    forward: z.array(destinationSchema).default([]),
    checks: checks.default([]),
    logger: z.custom<Logger>(isLogger, "use an object with debug, info, warn and error, such as console").optional(),
    onError: callable<OnError>().optional(),
  },
  { error: (issue) => (issue.code === "invalid_type" ? "export default defineConfig({ … })" : undefined) },
);

export interface Project extends Pick<ProjectConfig, "logger" | "onError"> {
  consumers: Consumer[];
  checks: TeamCheck[];
  /** Recorded with each attempt, so that a bad deploy's work can be found and replayed. */
  release: string;
}

/** A client's. */
export const NO_PROJECT: Project = { consumers: [], checks: [], release: "" };

/** Where an instance from `createHookledger` keeps its config, so that it is accepted wherever a config is. */
export const CONFIG = Symbol.for("hookledger.config");

/** Checks a team's configuration, fills in its defaults, and adds the destination that the environment names. */
export function resolveProject(config: unknown, settings: Settings, source = "hookledger.config.ts"): Project {
  function refuse(problems: string[]): never {
    const lines = problems.map((problem) => `${source}: ${problem}`);
    throw new HookledgerError("invalid_config", lines.join("\n"), { permanent: true });
  }
  const parsed = schema.safeParse(Object(config)[CONFIG] ?? config ?? {});
  if (!parsed.success)
    refuse(parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")));
  const { handlers, forward, logger, onError } = parsed.data;
  const consumers = [
    ...handlers,
    ...forward,
    ...(settings.forward ? [destinationSchema.parse({ name: "forward", ...settings.forward })] : []),
  ];
  const repeated = consumers.filter((one, index) => consumers.findIndex((other) => other.name === one.name) < index);
  if (repeated.length > 0) refuse(repeated.map((one) => `two handlers or destinations are called "${one.name}"`));
  const reused = consumers
    .flatMap(({ formerly }) => formerly)
    .filter((name, index, all) => all.indexOf(name) < index || consumers.some((one) => one.name === name));
  if (reused.length > 0)
    refuse(reused.map((name) => `"${name}" is listed in \`formerly\`, but is still in use or is listed twice`));
  const release =
    settings.release ??
    `code-${fingerprint(
      handlers.map(({ run }) => String(run)),
      8,
    )}`;
  return { consumers, checks: parsed.data.checks, logger, onError, release };
}
