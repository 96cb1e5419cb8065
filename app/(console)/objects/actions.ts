"use server";

import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { refuseInput } from "@/lib/core/input.ts";
import { withStop } from "@/lib/core/text/words.ts";
import { checkObject } from "@/lib/inspect/check.ts";
import { pathOfObject } from "@/lib/inspect/views/paths.ts";
import { refOf } from "@/lib/stripe/object-ref.ts";

export async function checkNowAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("support", async ({ instance, actor }) => {
    const check = await checkObject(instance, actor, field(form, "key"));
    if (check.outcome === "missing") refuseInput(withStop(check.reason));
    return {
      notice:
        check.outcome === "changed" ? "Stripe had changes. This page shows them now." : "Checked. It matches Stripe.",
    };
  });
}

export async function lookUpAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("support", async ({ instance, actor }) => {
    const check = await checkObject(instance, actor, field(form, "key"));
    if (check.outcome === "missing") refuseInput(withStop(check.reason));
    return { notice: "Found it in Stripe.", goTo: pathOfObject(refOf(field(form, "key"))) };
  });
}
