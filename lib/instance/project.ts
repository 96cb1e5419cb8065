import { z } from "zod";
import type { CheckDefinition, TeamRow } from "../runs/drift/check.ts";
import { BUILT_IN_CHECKS } from "../runs/drift/finding.ts";
import { HookledgerError } from "../core/errors.ts";
import { fingerprint } from "../core/fingerprint.ts";
import type { DestinationDefinition, InngestSender } from "../pipeline/consumers/destination.ts";
import type { HandlerDefinition } from "../pipeline/consumers/define.ts";
import type { StripeObject } from "../stripe/object.ts";
import { OBJECT_TYPES } from "../stripe/object-types.ts";
import type { Settings } from "../core/settings/settings.ts";
import { address, amount, whole } from "../core/settings/values.ts";

/** What `hookledger.config.ts` exports. */
export interface ProjectConfig {
  handlers?: HandlerDefinition[];
  forward?: DestinationDefinition[];
  checks?: CheckDefinition[];
}

export function defineConfig(config: ProjectConfig): ProjectConfig {
  return config;
}

const name = z.string().regex(/^[\w.:-]{1,64}$/, "use up to 64 letters, digits, dots and dashes");
const types = z.array(
  z.string().regex(/^[\w.*[\]]+$/, "use a type such as invoice.paid, or a pattern such as invoice.*"),
);
const concurrency = whole(1, 500).default(10);

function callable<Signature>(): z.ZodType<Signature> {
  return z.custom<Signature>((value) => typeof value === "function", "use a function");
}

const handler = z
  .strictObject({
    kind: z.enum(["object", "event", "fulfillment"], "make it with onObject, onEvent or onFulfillment"),
    name,
    types,
    run: callable<HandlerDefinition["run"]>(),
    timeoutSeconds: amount(0.01, 900).default(30),
    attempts: whole(1, 100).optional(),
    concurrency,
  })
  .superRefine(({ kind, types }, context) => {
    // The config is loaded without a type check, and a handler with a misspelt type would silently never run.
    const typo =
      kind === "object" &&
      types.find(
        (type) =>
          (OBJECT_TYPES.has(type.toLowerCase().replace(/s$/, "")) && !OBJECT_TYPES.has(type)) || type.includes("*"),
      );
    if (typo)
      context.addIssue({
        code: "custom",
        path: ["types"],
        message: `${typo} is not the \`object\` value of a Stripe object, such as subscription`,
      });
  });

const destination = z
  .strictObject({
    kind: z.literal("destination").default("destination"),
    name,
    types: types.min(1).default(["*"]),
    format: z.enum(["snapshot", "thin", "both"]).default("snapshot"),
    apiVersion: z
      .string()
      .regex(/^\d{4}-\d\d-\d\d(\.\w+)?$/, "use a version such as 2024-06-20")
      .optional(),
    timeoutSeconds: amount(0.01, 900).default(20),
    concurrency,
    url: address("https://shop.example.com/webhooks/stripe").optional(),
    secret: z.string().trim().optional(),
    inngest: z.custom<InngestSender>((client) => "send" in Object(client), "use an Inngest client").optional(),
  })
  .refine(({ url, inngest }) => Boolean(url) !== Boolean(inngest), "give it either a url or an Inngest client")
  .refine(({ url, secret }) => !url || secret, "give it the secret that the endpoint verifies with");

const check = z.strictObject({
  name: name.refine((text) => !BUILT_IN_CHECKS.includes(text), "a built-in check has this name"),
  type: z.string().refine((type) => OBJECT_TYPES.has(type), "use a mirrored type, such as subscription"),
  rows: callable<CheckDefinition["rows"]>(),
  expect: callable<(current: StripeObject) => TeamRow | null>(),
  needsRow: callable<(current: StripeObject) => boolean>().optional(),
});
const checks = z
  .array(check)
  .refine((all) => new Set(all.map((one) => one.name)).size === all.length, "two checks have one name");

const schema = z.strictObject(
  { handlers: z.array(handler).default([]), forward: z.array(destination).default([]), checks: checks.default([]) },
  { error: (issue) => (issue.code === "invalid_type" ? "export default defineConfig({ … })" : undefined) },
);

export type Handler = z.output<typeof handler>;
export type Destination = z.output<typeof destination>;
export type TeamCheck = z.output<typeof check>;
/** Whatever gets tasks. */
export type Consumer = Handler | Destination;

export interface Project {
  consumers: Consumer[];
  checks: TeamCheck[];
  /** Recorded with each attempt, so that a bad deploy's work can be found and replayed. */
  release: string;
}

function refuse(problems: string[]): never {
  const lines = problems.map((problem) => `hookledger.config.ts: ${problem}`);
  throw new HookledgerError("invalid_config", lines.join("\n"), { permanent: true });
}

/** Checks a team's configuration, fills in its defaults, and adds the destination that the environment names. */
export function resolveProject(config: unknown, settings: Settings): Project {
  const parsed = schema.safeParse(config ?? {});
  if (!parsed.success)
    refuse(parsed.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")));
  const { handlers, forward } = parsed.data;
  const { HOOKLEDGER_FORWARD_URL: url, HOOKLEDGER_FORWARD_SECRET: secret } = settings;
  const consumers = [...handlers, ...forward, ...(url ? [destination.parse({ name: "forward", url, secret })] : [])];
  const repeated = consumers.filter((one, index) => consumers.findIndex((other) => other.name === one.name) < index);
  if (repeated.length > 0) refuse(repeated.map((one) => `two handlers or destinations are called "${one.name}"`));
  const release =
    settings.HOOKLEDGER_RELEASE ??
    settings.VERCEL_GIT_COMMIT_SHA?.slice(0, 12) ??
    `code-${fingerprint(
      handlers.map(({ run }) => String(run)),
      8,
    )}`;
  return { consumers, checks: parsed.data.checks, release };
}
