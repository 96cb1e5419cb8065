"use server";

import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { hrefWith } from "@/app/_ui/href.ts";
import { refuseInput } from "@/lib/core/input.ts";
import { withStop } from "@/lib/core/text/words.ts";
import { checkObject, describeCheck } from "@/lib/inspect/check/check.ts";
import { lookUpAddress } from "@/lib/inspect/check/look-up-address.ts";
import { search } from "@/lib/inspect/search/search.ts";
import { pathOfObject } from "@/lib/inspect/views/paths.ts";
import { refOf } from "@/lib/stripe/object-ref.ts";

export async function checkNowAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("support", async ({ instance, actor }) => {
    const check = await checkObject(instance, actor, field(form, "key"));
    return check.outcome === "missing" ? refuseInput(withStop(check.reason)) : { notice: describeCheck(check) };
  });
}

export async function lookUpAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("support", async ({ instance, actor }) => {
    const [key, address] = [field(form, "key"), field(form, "address")];
    if (address) {
      const notice = await lookUpAddress(instance, actor, address);
      const found = await search(instance, actor, address);
      return { notice, goTo: found.kind === "exact" ? found.path : hrefWith("/search", { q: address }) };
    }
    const check = await checkObject(instance, actor, key);
    if (check.outcome === "missing") refuseInput(withStop(check.reason));
    return { notice: ["Found it in Stripe.", ...(check.notes ?? [])].join(" "), goTo: pathOfObject(refOf(key)) };
  });
}
