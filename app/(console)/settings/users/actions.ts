"use server";

import { act, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { INVITATION_DAYS, invite, withdrawInvitation } from "@/lib/auth/invitations.ts";
import { changeRole, removeUser } from "@/lib/auth/users.ts";
import { consoleAddress } from "@/lib/core/settings/address.ts";

export async function inviteAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    const email = field(form, "email");
    const path = await invite(instance, actor, email, field(form, "role"));
    const label = `Send this link to ${email}. It works once, for ${INVITATION_DAYS} days, and is not shown again.`;
    return { notice: "Made the link.", reveal: { label, text: consoleAddress(instance.settings.server) + path } };
  });
}

export async function withdrawInvitationAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    await withdrawInvitation(instance, actor, field(form, "email"));
    return { notice: `The link for ${field(form, "email")} no longer works.` };
  });
}

export async function changeRoleAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    const [email, role] = [field(form, "email"), field(form, "role")];
    await changeRole(instance, actor, email, role);
    return { notice: `${email} now has the ${role} role.`, goTo: email === actor.name ? "/settings" : undefined };
  });
}

export async function removeUserAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    await removeUser(instance, actor, field(form, "email"));
    return { notice: `Removed ${field(form, "email")}.` };
  });
}
