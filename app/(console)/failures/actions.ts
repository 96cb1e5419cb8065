"use server";

import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { parseInput, typedText } from "@/lib/core/input.ts";
import { parseShown, type Shown } from "@/lib/core/shown.ts";
import { formatCount, plural } from "@/lib/core/text/words.ts";
import { dismissFailures, retryFailures, retryHandler } from "@/lib/pipeline/failures/resolve.ts";
import { settleEffect } from "@/lib/pipeline/failures/unknown-effects.ts";

function theRest(count: number, { count: shown = count }: Shown): string {
  return count < shown ? ` Skipped because they changed after the page was loaded: ${formatCount(shown - count)}.` : "";
}

export async function retryFailuresAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const shown = parseShown(field(form, "shown"));
    const count = form.has("handler")
      ? await retryHandler(instance, actor, field(form, "handler"), shown)
      : await retryFailures(instance, actor, field(form, "group"), shown);
    return { notice: `Retrying ${plural(count, "failure")} now.${theRest(count, shown)}`, goTo: "/failures" };
  });
}

export async function dismissFailuresAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const reason = parseInput(typedText("reason", 500), field(form, "reason"));
    const shown = parseShown(field(form, "shown"));
    const count = await dismissFailures(instance.db, actor, field(form, "group"), reason, shown);
    return { notice: `Dismissed ${plural(count, "failure")}.${theRest(count, shown)}`, goTo: "/failures" };
  });
}

export async function settleEffectAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const happened = field(form, "happened") === "yes";
    await settleEffect(instance, actor, { consumer: field(form, "consumer"), key: field(form, "key"), happened });
    return {
      notice: happened
        ? "Recorded as done. Its task continues without running it again."
        : "Its task runs it again now.",
    };
  });
}
