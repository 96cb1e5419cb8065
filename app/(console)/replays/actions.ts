"use server";

import { act, field, fields } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { splitList } from "@/lib/core/input.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import { previewReplay } from "@/lib/runs/replay/start.ts";
import { startNotice } from "../runs/kinds.ts";

export async function previewReplayAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const run = await previewReplay(instance, actor, {
      from: field(form, "from"),
      to: field(form, "to"),
      by: field(form, "by") === "attempted" ? "attempted" : undefined,
      eventId: field(form, "event"),
      objectId: field(form, "object"),
      failureGroup: field(form, "group"),
      types: splitList(fields(form, "type")),
      states: splitList(fields(form, "state")),
      release: field(form, "release"),
      consumers: splitList(fields(form, "consumer")),
      held: form.has("held"),
      history: form.has("history"),
      resend: form.has("resend"),
      redo: form.has("redo"),
      onlyChanged: form.has("onlyChanged"),
      keys: field(form, "keys").trim() ? field(form, "keys").split("\n") : undefined,
    });
    return { notice: startNotice(run), goTo: pathOfRun(run.id) };
  });
}
