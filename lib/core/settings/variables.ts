import { resolve } from "node:path";
import { z } from "zod";
import { HookledgerError } from "../errors.ts";
import { parseCertificates } from "./certificates.ts";
import { CHANNEL_VARIABLES } from "./channels.ts";
import { SECURITY_VARIABLES, securityConflicts } from "./security.ts";
import { address, amount, flag, isLoopback, list, whole } from "./values.ts";

const schema = z.object({
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "write it as postgresql://user:password@host:5432/database" })
    .optional(),
  DATABASE_CA_CERT: z
    .string()
    .transform(parseCertificates)
    .pipe(z.string("paste the whole certificate, from -----BEGIN CERTIFICATE----- to -----END CERTIFICATE-----"))
    .optional(),
  HOOKLEDGER_DATABASE_CONNECTIONS: whole(2, 200).default(10),
  HOOKLEDGER_DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault(".hookledger"),

  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_(test|live)_\w+$/, "use a secret or restricted key (sk_… or rk_…) from Developers > API keys")
    .optional(),
  STRIPE_WEBHOOK_SECRET: list(
    z.string().regex(/^whsec_\S+$/, "use the endpoint's signing secret (whsec_…); put commas between several"),
  ).default([]),
  STRIPE_API_BASE: address("http://127.0.0.1:12111").optional(),
  HOOKLEDGER_STRIPE_RATE_SHARE: amount(0.05, 1).default(0.5),
  HOOKLEDGER_STRIPE_RATE_LIMIT: whole(1, 1_000_000).optional(),
  HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT: whole(1, 1_000_000).default(25),

  PORT: whole(0, 65_535).default(3000),
  HOOKLEDGER_HOST: z.string().default("127.0.0.1"),
  HOOKLEDGER_URL: address("https://hookledger.example.com")
    .transform((url) => new URL(url).origin)
    .optional(),
  HOOKLEDGER_CONSOLE_URL: address("https://billing.example.com")
    .transform((url) => new URL(url).origin)
    .optional(),
  HOOKLEDGER_AUTH_SECRET: z.string().min(32, "use 32 characters or more, from `openssl rand -base64 32`").optional(),
  HOOKLEDGER_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
  HOOKLEDGER_SHUTDOWN_SECONDS: amount(0.1, 3600).default(25),
  HOOKLEDGER_RELEASE: z.string().max(100).optional(),

  HOOKLEDGER_LEASE_SECONDS: amount(1, 3600).default(30),
  HOOKLEDGER_MAX_ATTEMPTS: whole(1, 100).default(10),
  HOOKLEDGER_RETRY_SECONDS: amount(0.01, 3600).default(5),
  HOOKLEDGER_IN_FLIGHT_SECONDS: amount(0, 3600).default(15),
  HOOKLEDGER_PAST_DUE_GRACE_DAYS: amount(0, 3650).default(14),

  HOOKLEDGER_FORWARD_URL: address("https://shop.example.com/webhooks/stripe").optional(),
  HOOKLEDGER_FORWARD_SECRET: z.string().optional(),

  ...CHANNEL_VARIABLES,
  HOOKLEDGER_ALERT_DEAD_LETTERS: whole(1, 1_000_000).default(1),
  HOOKLEDGER_ALERT_BACKLOG_MINUTES: amount(0.01, 10_080).default(15),
  HOOKLEDGER_ALERT_SIGNATURE_FAILURES: whole(1, 1_000_000).default(10),
  HOOKLEDGER_ALERT_SERVER_ERRORS: whole(1, 1_000_000).default(5),
  HOOKLEDGER_ALERT_REPAIRS_PER_HOUR: whole(1, 1_000_000).default(20),
  HOOKLEDGER_ALERT_OPEN_FINDINGS: whole(1, 1_000_000).default(1),
  HOOKLEDGER_ALERT_SILENT_EVENTS: whole(1, 1_000_000).default(3),
  HOOKLEDGER_ALERT_READ_BUDGET_SHARE: amount(0.01, 1).default(0.9),
  HOOKLEDGER_METRICS_TOKEN: z.string().min(20, "use 20 characters or more, from `openssl rand -hex 24`").optional(),

  HOOKLEDGER_KEEP_PAYLOADS_DAYS: whole(1, 36_500).optional(),
  HOOKLEDGER_KEEP_DELIVERIES_DAYS: whole(1, 36_500).optional(),
  HOOKLEDGER_KEEP_ATTEMPTS_DAYS: whole(1, 36_500).optional(),
  HOOKLEDGER_KEEP_HISTORY_DAYS: whole(1, 36_500).optional(),

  ...SECURITY_VARIABLES,

  INNGEST_DEV: z.union([address("http://127.0.0.1:8288"), flag], "use 1, 0 or the dev server's address").optional(),
  INNGEST_BASE_URL: address("http://127.0.0.1:8288").optional(),
  INNGEST_EVENT_KEY: z.string().optional(),
  INNGEST_SIGNING_KEY: z.string().optional(),
  INNGEST_SERVE_ORIGIN: address("http://hookledger:3000").optional(),
  HOOKLEDGER_TICK_MINUTES: whole(1, 59).optional(),

  VERCEL_ENV: z.string().optional(),
  VERCEL_GIT_COMMIT_SHA: z.string().optional(),
  AWS_LAMBDA_FUNCTION_NAME: z.string().optional(),
});

export type Variables = z.output<typeof schema>;
export type Environment = Record<string, string | undefined>;

export function isLive(variables: Variables): boolean {
  return /^[sr]k_live_/.test(variables.STRIPE_SECRET_KEY ?? "");
}

export function usesInngest(variables: Variables): boolean {
  return Boolean(variables.INNGEST_DEV || variables.INNGEST_SIGNING_KEY);
}

/** A host that freezes the process between requests and keeps no files. */
export function isServerless({ VERCEL_ENV, AWS_LAMBDA_FUNCTION_NAME }: Variables | Environment): boolean {
  return Boolean((VERCEL_ENV && VERCEL_ENV !== "development") || AWS_LAMBDA_FUNCTION_NAME);
}

/** Next runs an app's modules while it builds them. */
export function isBuilding({ NEXT_PHASE }: Environment): boolean {
  return NEXT_PHASE === "phase-production-build";
}

/**
 * What to do about missing migrations. Applying them shuts out the older release that may be using the database, so
 * `migrate-unused` refuses while one has a live worker, `create` fills only an empty database, and `require` never writes.
 */
export type SchemaPolicy = "migrate" | "migrate-unused" | "create" | "require";

/** A build or a preview may have been given the production database, which an older release is still using. */
export function schemaPolicyOf(environment: Environment): SchemaPolicy {
  if (isBuilding(environment)) return "require";
  return environment.VERCEL_ENV === "preview" ? "create" : "migrate";
}

/** Values that are each valid but wrong together. */
function* conflicts(variables: Variables, isConsole: boolean): Generator<string> {
  const { STRIPE_API_BASE: base } = variables;
  if (isLive(variables)) {
    if (!variables.DATABASE_URL) {
      yield "DATABASE_URL: a live key needs a PostgreSQL server, because the embedded database does not flush to disk";
    }
    if (base?.startsWith("http:") && !isLoopback(base)) {
      yield "STRIPE_API_BASE: a live key is sent only over HTTPS or to loopback; remove the variable to use Stripe";
    }
    if (variables.INNGEST_DEV) {
      yield "INNGEST_DEV: dev mode checks no signatures; with a live key set INNGEST_SIGNING_KEY and INNGEST_EVENT_KEY";
    }
    if (variables.VERCEL_ENV === "preview") {
      yield "STRIPE_SECRET_KEY: a preview deployment must not use a live key; give the Preview environment a test key";
    }
  }
  if (isServerless(variables)) {
    if (!variables.DATABASE_URL)
      yield "DATABASE_URL: a serverless host keeps no files, so it needs a PostgreSQL server";
    if (!isConsole && !usesInngest(variables)) {
      yield "INNGEST_SIGNING_KEY: on a serverless host only Inngest can process events; set it and INNGEST_EVENT_KEY";
    }
  }
  yield* securityConflicts(variables);
  const pairs: [keyof Variables, keyof Variables][] = [["HOOKLEDGER_FORWARD_URL", "HOOKLEDGER_FORWARD_SECRET"]];
  pairs.push(["HOOKLEDGER_ALERT_SMTP_URL", "HOOKLEDGER_ALERT_EMAIL_TO"]);
  if (!variables.INNGEST_DEV) pairs.push(["INNGEST_SIGNING_KEY", "INNGEST_EVENT_KEY"]);
  for (const [one, other] of pairs) {
    if (variables[one] && !variables[other]) yield `${other}: set it too, or remove ${one}`;
    if (variables[other] && !variables[one]) yield `${one}: set it too, or remove ${other}`;
  }
  if (variables.INNGEST_BASE_URL && !usesInngest(variables)) {
    yield "INNGEST_SIGNING_KEY: set it and INNGEST_EVENT_KEY to the server's keys, or remove INNGEST_BASE_URL";
  }
}

export function refuseSettings(problems: string[]): never {
  throw new HookledgerError("invalid_settings", problems.join("\n"), { permanent: true });
}

/** Reads and checks every variable. A message names the variable and the fix, never the value. */
export function readVariables(environment: Environment, isConsole = false): Variables {
  const given = Object.keys(schema.shape).map((name) => [name, environment[name]?.trim() || undefined]);
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (!parsed.success) refuseSettings(parsed.error.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`));
  const problems = [...conflicts(parsed.data, isConsole)];
  return problems.length > 0 ? refuseSettings(problems) : parsed.data;
}
