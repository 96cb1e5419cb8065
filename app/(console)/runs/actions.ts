"use server";

import { act, field, fields } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { refuseInput } from "@/lib/core/input.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import { startBackfill } from "@/lib/runs/backfill/start.ts";
import { confirmRun } from "@/lib/runs/confirm.ts";
import { startDrift } from "@/lib/runs/drift/start.ts";
import { cancelRun } from "@/lib/runs/engine/cancel.ts";
import { startReconcile } from "@/lib/runs/reconcile/start.ts";
import { startNotice } from "./kinds.ts";

export async function startRunAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const dryRun = field(form, "dryRun") === "yes";
    const submission = { reason: dryRun ? "Dry run" : field(form, "reason"), idempotencyKey: field(form, "key") };
    const [types, from, to] = [fields(form, "types"), field(form, "from"), field(form, "to")];
    const starts = new Map([
      ["reconcile", () => startReconcile(instance, actor, { ...submission, from, to, dryRun })],
      ["drift", () => startDrift(instance, actor, { ...submission, types, dryRun })],
      [
        "backfill",
        () =>
          startBackfill(instance, actor, {
            reason: field(form, "reason"),
            idempotencyKey: submission.idempotencyKey,
            types,
          }),
      ],
    ]);
    const start = starts.get(field(form, "kind")) ?? refuseInput("That is no kind of run.");
    const run = await start();
    return { notice: startNotice(run), goTo: pathOfRun(run.id) };
  });
}

export async function cancelRunAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const { state } = await cancelRun(instance, actor, field(form, "id"));
    return { notice: state === "cancelled" ? "Cancelled. What it has done stays done." : "It had already ended." };
  });
}

export async function confirmRunAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const run = await confirmRun(instance, actor, field(form, "preview"), { reason: field(form, "reason") });
    return { notice: startNotice(run), goTo: pathOfRun(run.id) };
  });
}
