import { z } from "zod";
import { FINDING_KINDS, FINDING_STATES } from "../runs/records/finding.ts";
import { RUN_KINDS, RUN_STATES } from "../runs/records/run.ts";

const [string, time, count] = [z.string(), z.date(), z.number()];
const [maybeString, maybeTime] = [string.nullable(), time.nullable()];
/** JSON whose shape is not ours to promise, such as Stripe's. */
const free = z.unknown();

const erasedAt = maybeTime.describe("When its customer's personal data was erased, here and not in Stripe");

const ref = z.object({ id: string, type: string, account: string.describe("A connected account, or empty") });

const attempt = z.object({
  outcome: string.describe("succeeded, failed or cut_off"),
  message: maybeString,
  stack: maybeString.describe("Of what a handler threw. Null for roles below engineer"),
  release: maybeString,
  startedAt: time,
  durationMs: count.nullable(),
});

const effect = z.object({
  key: string,
  state: string.describe("started, failed, unknown or done"),
  result: free.describe(
    "What `once` returned, for an app token on the success page's route. Otherwise `[hidden]`, or null",
  ),
  at: time,
});

export const task = z.object({
  id: string,
  consumer: string.describe("The handler or destination"),
  kind: string,
  object: ref,
  eventId: maybeString,
  cause: string,
  runId: maybeString,
  state: string.describe("pending, running, retrying, held, done, dead or dismissed"),
  result: maybeString,
  error: maybeString,
  nextAttemptAt: maybeTime,
  attempts: z.array(attempt),
  effects: z.array(effect),
});

export const event = z.object({
  id: string,
  type: string,
  state: string.describe("pending, retrying, processed, ignored or dead"),
  source: string.describe("webhook or reconcile"),
  account: string,
  objectId: maybeString,
  objectType: maybeString,
  customerId: maybeString,
  created: time,
  receivedAt: time,
  processedAt: maybeTime,
});

export const eventDetail = event.extend({
  ignoredReason: maybeString,
  payload: free.describe("Null once it is past retention"),
  erasedAt,
  deliveries: z.array(z.object({ duplicate: z.boolean(), receivedAt: time })),
  attempts: z.array(attempt).describe("Failed reads of Stripe"),
  tasks: z.array(task),
  neverRun: z.array(string).describe("Handlers and destinations that started after it"),
});

const tone = z.enum(["good", "plain", "warn", "bad"]);
const fact = z.object({ tone, headline: string, lines: z.array(string) });

export const object = ref.extend({
  status: maybeString,
  customerId: maybeString,
  data: free.describe("As Stripe has it, less secrets and signed links. Null until it has been read"),
  erasedAt,
  summary: z.object({
    tone,
    answer: string,
    causes: z.array(z.object({ id: string, type: string, created: time })).describe("The events behind the answer"),
    freshness: string.describe("When it was last checked, and why it may be out of date"),
    checkedAt: maybeTime,
    stripe: fact,
    handlers: fact,
    tables: fact,
  }),
});

export const timelineEntry = z
  .looseObject({ id: string, at: time, kind: string })
  .describe("The other fields depend on the kind, and are those that the console's timeline shows");

export const access = z.object({
  customerId: string,
  customerAccount: maybeString.describe("Their Accounts v2 id, if they have one"),
  hasAccess: z.boolean().describe("Whether any subscription gives access"),
  reason: string,
  subscriptionId: maybeString.describe("The subscription that decides"),
  subscriptions: z.array(
    z.object({
      subscriptionId: string,
      status: string,
      hasAccess: z.boolean(),
      reason: string,
      caveat: maybeString.describe(
        "collection_paused, first_payment_failed or needs_confirmation. It never changes access",
      ),
      since: time.describe("When it entered its status"),
      graceEndsAt: maybeTime,
      accessEndedAt: maybeTime.describe("Null while it gives access, and where the first payment never went through"),
      priceIds: z.array(string),
      productIds: z.array(string),
    }),
  ),
  entitlements: z.array(z.object({ lookupKey: string, featureId: string })),
});

export const fulfillment = z.object({
  id: string,
  state: string.describe("awaiting_payment, fulfilled, withheld or reversed"),
  cause: string,
  revision: count,
  reason: string,
  invoiceId: maybeString,
  customerId: maybeString,
  amount: count.describe("In the currency's minor unit"),
  amountPaid: count,
  amountFromBalance: count,
  amountRefunded: count,
  amountOwed: count,
  currency: string,
  lineItems: free,
  paidAt: maybeTime,
});

export const finding = z.object({
  id: string,
  check: string,
  kind: z.enum(Object.keys(FINDING_KINDS)),
  objectId: string,
  objectType: string,
  customerId: maybeString,
  differences: z.array(z.object({ path: string, here: free.optional(), stripe: free.optional() })),
  cause: maybeString,
  state: z.enum(FINDING_STATES),
  resolution: maybeString,
  firstSeenAt: time,
  lastSeenAt: time,
  closedAt: maybeTime,
});

export const run = z.object({
  id: string,
  kind: z.enum(RUN_KINDS),
  state: z.enum(RUN_STATES).describe("Only completed means that everything was covered"),
  dryRun: z.boolean(),
  schedule: maybeString,
  startedBy: string,
  reason: string,
  request: free,
  previewId: maybeString,
  activity: string,
  progress: count.describe("From 0 to 1"),
  counts: z.record(string, count.optional()),
  report: free.describe("For a replay's dry run, `preview` says what confirming it would do"),
  gaps: z.array(string).describe("What it did not cover"),
  notes: z.array(string),
  reads: count.describe("Stripe reads spent"),
  obstacle: maybeString.describe("Why it is not moving, or why it failed"),
  startedAt: time,
  finishedAt: maybeTime,
});

export const alert = z.object({
  id: string,
  kind: string,
  subject: string,
  severity: string,
  title: string,
  detail: string,
  path: string,
  firedAt: time,
  resolvedAt: maybeTime,
});

export const failure = z.object({ error: z.object({ code: string, message: string }) });
