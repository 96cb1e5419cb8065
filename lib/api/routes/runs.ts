import { z } from "zod";
import { text } from "../../core/input.ts";
import { HIDDEN_VALUE, masked } from "../../inspect/views/mask.ts";
import { startBackfill } from "../../runs/backfill/start.ts";
import { confirmRun } from "../../runs/confirm.ts";
import { type FindingFilter, listFindings } from "../../runs/drift/list-findings.ts";
import { ignoreFindings, reopenFindings, repairFindings } from "../../runs/drift/resolve-findings.ts";
import { startDrift } from "../../runs/drift/start.ts";
import { cancelRun } from "../../runs/engine/cancel.ts";
import { startReconcile } from "../../runs/reconcile/start.ts";
import { FINDING_KINDS, FINDING_STATES, type FindingKind } from "../../runs/records/finding.ts";
import { getRun, listRuns } from "../../runs/records/read.ts";
import { replayInput } from "../../runs/records/replay.ts";
import { RUN_KINDS, RUN_STATES, type Run } from "../../runs/records/run.ts";
import { windowInput } from "../../runs/records/window.ts";
import { previewReplay } from "../../runs/replay/start.ts";
import { nothing, pageOf, paging, type Route, route } from "../route.ts";
import * as shapes from "../shapes.ts";

const optional = text.optional();
const flag = z.boolean().optional();
const names = z.array(text.min(1)).min(1).max(300).optional();
const reason = text.min(1).describe("Why, for the audit log");
const types = names.describe("Object types. Default: all");
const ids = z
  .array(z.string().regex(/^\d{1,18}$/, "A finding's id is a whole number, as text"))
  .min(1)
  .max(1000);

const seenAt = z.iso
  .datetime({ offset: true })
  .optional()
  .describe("The newest lastSeenAt among them as you read them. One that has changed since is left out");

function asSeen({ ids, seenAt }: { ids: string[]; seenAt?: string }): FindingFilter {
  return { ids, shown: seenAt ? { at: new Date(seenAt) } : undefined };
}

/** One effect's input is often another's result, so a token is told only whether it has changed. */
function withoutValues(run: Run): Run {
  const shown = masked(run);
  for (const effect of shown.report.preview?.effects ?? []) {
    effect.input &&= HIDDEN_VALUE;
    effect.storedInput &&= HIDDEN_VALUE;
  }
  return shown;
}

const starting = { method: "POST", role: "engineer", output: shapes.run, starts: true } as const;

export const RUN_ROUTES: Route[] = [
  route({
    name: "listFindings",
    method: "GET",
    path: "/findings",
    role: "support",
    summary: "Drift findings",
    input: z.strictObject({
      state: z.enum(FINDING_STATES).optional(),
      kind: z.enum(Object.keys(FINDING_KINDS) as FindingKind[]).optional(),
      check: optional,
      objectType: optional,
      objectId: optional,
      customerId: optional,
      runId: optional,
      ...paging,
    }),
    output: pageOf(shapes.finding),
    async handle({ instance, actor, input }) {
      const { rows, next } = await listFindings(instance.db, actor, input);
      return { data: masked(rows), next };
    },
  }),
  route({
    ...starting,
    name: "repairFindings",
    path: "/findings/repair",
    summary: "Start a run that repairs open findings",
    input: z.strictObject({ ids, seenAt, reason }),
    handle: ({ instance, actor, input, idempotencyKey }) =>
      repairFindings(instance, actor, asSeen(input), { reason: input.reason, idempotencyKey }),
  }),
  route({
    name: "ignoreFindings",
    method: "POST",
    path: "/findings/ignore",
    role: "engineer",
    summary: "Set open findings aside",
    input: z.strictObject({ ids, seenAt, reason }),
    output: z.object({ ignored: z.number() }),
    handle: async ({ instance, actor, input }) => ({
      ignored: await ignoreFindings(instance.db, actor, asSeen(input), input.reason),
    }),
  }),
  route({
    name: "reopenFindings",
    method: "POST",
    path: "/findings/reopen",
    role: "engineer",
    summary: "Stop ignoring findings",
    input: z.strictObject({ ids }),
    output: z.object({ reopened: z.number() }),
    handle: async ({ instance, actor, input }) => ({ reopened: await reopenFindings(instance.db, actor, input) }),
  }),
  route({
    name: "listRuns",
    method: "GET",
    path: "/runs",
    role: "support",
    summary: "Runs",
    input: z.strictObject({
      kind: z.enum(RUN_KINDS).optional(),
      state: z.enum(RUN_STATES).optional(),
      scheduled: z.stringbool().optional().describe("true for only the scheduled ones, false for only the others"),
      ...paging,
    }),
    output: pageOf(shapes.run),
    async handle({ instance, actor, input }) {
      const { rows, next } = await listRuns(instance.db, actor, input);
      return { data: rows.map(withoutValues), next };
    },
  }),
  route({
    ...starting,
    name: "startReconcile",
    path: "/runs/reconcile",
    summary: "Start comparing Stripe's events in a window with the ledger",
    input: z.strictObject({ ...windowInput.shape, dryRun: flag, reason }),
    handle: ({ instance, actor, input, idempotencyKey }) =>
      startReconcile(instance, actor, { ...input, idempotencyKey }),
  }),
  route({
    ...starting,
    name: "startBackfill",
    path: "/runs/backfill",
    summary: "Start copying what Stripe holds into the mirror",
    input: z.strictObject({ types, dryRun: flag, reason }),
    handle: ({ instance, actor, input, idempotencyKey }) =>
      startBackfill(instance, actor, { ...input, idempotencyKey }).then(withoutValues),
  }),
  route({
    ...starting,
    name: "startDrift",
    path: "/runs/drift",
    summary: "Start a drift scan",
    input: z.strictObject({ types, dryRun: flag, reason }),
    handle: ({ instance, actor, input, idempotencyKey }) => startDrift(instance, actor, { ...input, idempotencyKey }),
  }),
  route({
    ...starting,
    name: "previewReplay",
    path: "/runs/replay",
    summary: "Start a replay's dry run",
    input: replayInput,
    handle: ({ instance, actor, input, idempotencyKey }) =>
      previewReplay(instance, actor, { ...input, idempotencyKey }).then(withoutValues),
  }),
  route({
    name: "getRun",
    method: "GET",
    path: "/runs/{id}",
    role: "support",
    summary: "A run and its progress",
    input: nothing,
    output: shapes.run,
    async handle({ instance, actor, id }) {
      const run = await getRun(instance.db, actor, id);
      return run && withoutValues(run);
    },
  }),
  route({
    ...starting,
    name: "confirmReplay",
    path: "/runs/{id}/confirm",
    summary: "Start the run that a finished dry run previewed",
    input: z.strictObject({ reason }),
    handle: ({ instance, actor, id, input }) => confirmRun(instance, actor, id, input),
  }),
  route({
    name: "cancelRun",
    method: "POST",
    path: "/runs/{id}/cancel",
    role: "engineer",
    summary: "Stop a run. What it has done stays done",
    input: nothing,
    output: shapes.run,
    handle: async ({ instance, actor, id }) => withoutValues(await cancelRun(instance, actor, id)),
  }),
];
