"use server";

import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { plural } from "@/lib/core/text/words.ts";
import { describeResume } from "@/lib/operations/health/consumers.ts";
import { pause, resume } from "@/lib/pipeline/deployment/pause.ts";
import { activate } from "@/lib/pipeline/deployment/restored.ts";
import { reinstate, retire, retireOldTypes } from "@/lib/pipeline/deployment/retire.ts";
import { readStatus } from "@/lib/pipeline/deployment/status.ts";

export async function pauseAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const name = field(form, "name") || undefined;
    await pause(instance, actor, name);
    return { notice: `Paused ${name ?? "everything"}. Waiting work uses up no attempts.` };
  });
}

export async function resumeAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const name = field(form, "name") || undefined;
    await resume(instance, actor, name);
    return { notice: describeResume(await readStatus(instance), name).join(" ") };
  });
}

export async function retireAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const [name, oldTypes] = [field(form, "name"), field(form, "oldTypes")];
    const dismissed = await (oldTypes ? retireOldTypes : retire)(instance.db, actor, name);
    return {
      notice: `Retired ${oldTypes ? `the old types of ${name}` : name}, and dismissed ${plural(dismissed, "task")}.`,
    };
  });
}

export async function activateAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const name = field(form, "name");
    await (name ? reinstate(instance.db, actor, name) : activate(instance, actor));
    return {
      notice: name ? `${name} gets tasks again.` : "The deployment is activated. Held tasks wait under Failures.",
    };
  });
}
