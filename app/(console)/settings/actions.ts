"use server";

import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { pause, resume } from "@/lib/pipeline/deployment/pause.ts";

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
    return { notice: name ? `Resumed ${name}.` : "Resumed." };
  });
}
