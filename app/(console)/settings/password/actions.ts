"use server";

import { headers } from "next/headers";
import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { removeOwnSecondFactor } from "@/lib/auth/second-factor.ts";
import { changePassword } from "@/lib/auth/users.ts";

export async function changePasswordAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("support", async ({ instance, actor }) => {
    await changePassword(
      instance.db,
      actor,
      { current: field(form, "current"), next: field(form, "next") },
      await headers(),
    );
    return { notice: "Changed your password. Sign in with the new one.", goTo: "/sign-in" };
  });
}

export async function removeOwnSecondFactorAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("support", async ({ instance, actor }) => {
    await removeOwnSecondFactor(instance.db, actor, field(form, "password"), await headers());
    return { notice: "Removed your second factor." };
  });
}
