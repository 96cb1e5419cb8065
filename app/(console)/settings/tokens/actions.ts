"use server";

import { act, actOnce, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { createToken, revokeToken } from "@/lib/auth/tokens.ts";

export async function createTokenAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return actOnce("admin", form, async ({ instance, actor }) => {
    const { id, token } = await createToken(instance, actor, { name: field(form, "name"), role: field(form, "role") });
    return {
      notice: "Made the token.",
      reveal: { id, label: "Copy the token now. It is not shown again.", text: token },
    };
  });
}

export async function revokeTokenAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    await revokeToken(instance, actor, field(form, "id"));
    return { notice: "Revoked the token." };
  });
}
