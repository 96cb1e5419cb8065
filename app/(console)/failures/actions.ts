"use server";

import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { parseInput, typedText } from "@/lib/core/input.ts";
import { plural } from "@/lib/core/text/words.ts";
import { dismissFailures, retryFailures } from "@/lib/pipeline/failures/resolve.ts";
import { settleEffect } from "@/lib/pipeline/failures/unknown-effects.ts";

export async function retryFailuresAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const count = await retryFailures(instance, actor, field(form, "group"));
    return { notice: `Retrying ${plural(count, "failure")} now.`, goTo: "/failures" };
  });
}

export async function dismissFailuresAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const reason = parseInput(typedText("reason", 500), field(form, "reason"));
    const count = await dismissFailures(instance.db, actor, field(form, "group"), reason);
    return { notice: `Dismissed ${plural(count, "failure")}.`, goTo: "/failures" };
  });
}

export async function settleEffectAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const happened = field(form, "happened") === "yes";
    await settleEffect(instance, actor, { consumer: field(form, "consumer"), key: field(form, "key"), happened });
    return { notice: happened ? "Recorded as done. Its task goes on without it." : "Its task runs it again now." };
  });
}
