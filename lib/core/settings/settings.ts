import { type SecuritySettings, securityFrom } from "./security.ts";
import {
  type Environment,
  isLive,
  isServerless,
  readVariables,
  refuseSettings,
  usesInngest,
  type Variables,
} from "./variables.ts";

export interface DatabaseSettings {
  /** Without it, the embedded database in `dataDir` is used. */
  url?: string;
  /** PEM of the authority that signed the server's certificate. */
  ca?: string;
  connections: number;
  dataDir: string;
}

export interface StripeSettings {
  secretKey?: string;
  webhookSecrets: string[];
  livemode: boolean;
  apiBase?: string;
  /** Stripe's limits in requests a second, and the share of them that we may use. */
  accountRateLimit: number;
  endpointRateLimit: number;
  rateShare: number;
}

export interface ServerSettings {
  host: string;
  port: number;
  /** The deployment's public origin. */
  url?: string;
  /** The console's, where it is served apart from the deployment. Null when this process is such a console and has none. */
  consoleUrl?: string | null;
  /** The host freezes the process between requests and keeps no files. */
  isServerless: boolean;
  isHttps: boolean;
  shutdownSeconds: number;
}

export interface WorkSettings {
  leaseSeconds: number;
  maxAttempts: number;
  /** The wait before the first retry. */
  retrySeconds: number;
  /** How long an event may take to arrive before it counts as missed. */
  inFlightSeconds: number;
}

export type Severity = "warning" | "critical";

export interface AlertSettings {
  webhookUrls: string[];
  criticalWebhookUrls: string[];
  pagerDuty: { key?: string; url: string; severity: Severity };
  smtpUrl?: string;
  emailTo: string[];
  emailFrom?: string;
  emailSeverity: Severity;
  deadLetters: number;
  backlogMinutes: number;
  signatureFailures: number;
  serverErrors: number;
  repairsPerHour: number;
  openFindings: number;
  silentEvents: number;
  readBudgetShare: number;
}

export interface InngestSettings {
  isDev: boolean;
  baseUrl?: string;
  eventKey?: string;
  signingKey?: string;
  serveOrigin?: string;
  tickMinutes: number;
  /** The functions are part of the team's own Inngest app, which registers them. */
  isJoined?: boolean;
}

export interface Settings extends SecuritySettings {
  database: DatabaseSettings;
  stripe: StripeSettings;
  server: ServerSettings;
  work: WorkSettings;
  alerts: AlertSettings;
  /** Absent when the embedded runner is used. */
  inngest?: InngestSettings;
  /** A destination that needs no config file. */
  forward?: { url: string; secret?: string };
  /** What is not named is kept for good. */
  keepDays: { payloads?: number; deliveries?: number; attempts?: number; history?: number };
  pastDueGraceDays: number;
  authSecret?: string;
  metricsToken?: string;
  logLevel: string;
  release?: string;
}

/** A database that sleeps when idle is billed for being woken. */
function defaultTickMinutes(env: Variables | Environment): number {
  return isServerless(env) ? 30 : 5;
}

function inngestFrom(env: Variables): InngestSettings {
  return {
    isDev: Boolean(env.INNGEST_DEV),
    baseUrl: env.INNGEST_BASE_URL ?? (typeof env.INNGEST_DEV === "string" ? env.INNGEST_DEV : undefined),
    eventKey: env.INNGEST_EVENT_KEY,
    signingKey: env.INNGEST_SIGNING_KEY,
    serveOrigin: env.INNGEST_SERVE_ORIGIN,
    tickMinutes: env.HOOKLEDGER_TICK_MINUTES ?? defaultTickMinutes(env),
  };
}

/** How often Inngest is to tick. An app asks while it is being built, when no other setting need be there. */
export function readTickMinutes(environment: Environment): number {
  const { HOOKLEDGER_TICK_MINUTES } = environment;
  return readVariables({ HOOKLEDGER_TICK_MINUTES }).HOOKLEDGER_TICK_MINUTES ?? defaultTickMinutes(environment);
}

/** The one place where environment variables become settings. */
export function readSettings(environment: Environment): Settings {
  return settingsFrom(readVariables(environment));
}

/** For a console that is served apart. It can be given the same variables as the team's app. */
export function readConsoleSettings(environment: Environment): Settings {
  const env = readVariables(environment, true);
  const settings = settingsFrom(env);
  const consoleUrl = env.HOOKLEDGER_CONSOLE_URL ?? null;
  const isHttps = Boolean(consoleUrl?.startsWith("https:") || isServerless(env));
  return { ...settings, forward: undefined, server: { ...settings.server, consoleUrl, isHttps } };
}

function settingsFrom(env: Variables): Settings {
  return {
    database: {
      url: env.DATABASE_URL,
      ca: env.DATABASE_CA_CERT,
      connections: env.HOOKLEDGER_DATABASE_CONNECTIONS,
      dataDir: env.HOOKLEDGER_DATA_DIR,
    },
    stripe: {
      secretKey: env.STRIPE_SECRET_KEY,
      webhookSecrets: env.STRIPE_WEBHOOK_SECRET,
      livemode: isLive(env),
      apiBase: env.STRIPE_API_BASE,
      accountRateLimit: env.HOOKLEDGER_STRIPE_RATE_LIMIT ?? (isLive(env) ? 100 : 25),
      endpointRateLimit: env.HOOKLEDGER_STRIPE_ENDPOINT_RATE_LIMIT,
      rateShare: env.HOOKLEDGER_STRIPE_RATE_SHARE,
    },
    server: {
      host: env.HOOKLEDGER_HOST,
      port: env.PORT,
      url: env.HOOKLEDGER_URL,
      consoleUrl: env.HOOKLEDGER_CONSOLE_URL,
      isServerless: isServerless(env),
      isHttps: Boolean(env.HOOKLEDGER_URL?.startsWith("https:") || env.VERCEL_ENV),
      shutdownSeconds: env.HOOKLEDGER_SHUTDOWN_SECONDS,
    },
    work: {
      leaseSeconds: env.HOOKLEDGER_LEASE_SECONDS,
      maxAttempts: env.HOOKLEDGER_MAX_ATTEMPTS,
      retrySeconds: env.HOOKLEDGER_RETRY_SECONDS,
      inFlightSeconds: env.HOOKLEDGER_IN_FLIGHT_SECONDS,
    },
    alerts: {
      webhookUrls: env.HOOKLEDGER_ALERT_WEBHOOK_URL,
      criticalWebhookUrls: env.HOOKLEDGER_ALERT_CRITICAL_WEBHOOK_URL,
      pagerDuty: {
        key: env.HOOKLEDGER_ALERT_PAGERDUTY_KEY,
        url: env.HOOKLEDGER_ALERT_PAGERDUTY_URL,
        severity: env.HOOKLEDGER_ALERT_PAGERDUTY_SEVERITY,
      },
      emailSeverity: env.HOOKLEDGER_ALERT_EMAIL_SEVERITY,
      smtpUrl: env.HOOKLEDGER_ALERT_SMTP_URL,
      emailTo: env.HOOKLEDGER_ALERT_EMAIL_TO ?? [],
      emailFrom: env.HOOKLEDGER_ALERT_EMAIL_FROM,
      deadLetters: env.HOOKLEDGER_ALERT_DEAD_LETTERS,
      backlogMinutes: env.HOOKLEDGER_ALERT_BACKLOG_MINUTES,
      signatureFailures: env.HOOKLEDGER_ALERT_SIGNATURE_FAILURES,
      serverErrors: env.HOOKLEDGER_ALERT_SERVER_ERRORS,
      repairsPerHour: env.HOOKLEDGER_ALERT_REPAIRS_PER_HOUR,
      openFindings: env.HOOKLEDGER_ALERT_OPEN_FINDINGS,
      silentEvents: env.HOOKLEDGER_ALERT_SILENT_EVENTS,
      readBudgetShare: env.HOOKLEDGER_ALERT_READ_BUDGET_SHARE,
    },
    inngest: usesInngest(env) ? inngestFrom(env) : undefined,
    forward: env.HOOKLEDGER_FORWARD_URL
      ? { url: env.HOOKLEDGER_FORWARD_URL, secret: env.HOOKLEDGER_FORWARD_SECRET }
      : undefined,
    keepDays: {
      payloads: env.HOOKLEDGER_KEEP_PAYLOADS_DAYS,
      deliveries: env.HOOKLEDGER_KEEP_DELIVERIES_DAYS,
      attempts: env.HOOKLEDGER_KEEP_ATTEMPTS_DAYS,
      history: env.HOOKLEDGER_KEEP_HISTORY_DAYS,
    },
    pastDueGraceDays: env.HOOKLEDGER_PAST_DUE_GRACE_DAYS,
    ...securityFrom(env),
    authSecret: env.HOOKLEDGER_AUTH_SECRET,
    metricsToken: env.HOOKLEDGER_METRICS_TOKEN,
    logLevel: env.HOOKLEDGER_LOG_LEVEL,
    release: env.HOOKLEDGER_RELEASE ?? env.VERCEL_GIT_COMMIT_SHA?.slice(0, 12),
  };
}

/** The key, for everything that reads Stripe. Migrating and managing users work without one. */
export function requireStripeKey({ secretKey }: StripeSettings): string {
  return secretKey ?? refuseSettings(["STRIPE_SECRET_KEY: set it to a key from Developers > API keys"]);
}

export function requireSigningSecret({ webhookSecrets }: StripeSettings): void {
  if (webhookSecrets.length > 0) return;
  refuseSettings([
    "STRIPE_WEBHOOK_SECRET: set it to the endpoint's signing secret, or the one that `stripe listen` prints",
  ]);
}
