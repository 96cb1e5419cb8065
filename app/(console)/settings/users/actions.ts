"use server";

import { z } from "zod";
import { act, actOnce, field } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { findInvitation, INVITATION_DAYS, invite, makeResetLink, withdrawInvitation } from "@/lib/auth/invitations.ts";
import { issuedInWords } from "@/lib/auth/issued.ts";
import { removeSecondFactor, requireSecondFactor } from "@/lib/auth/second-factor.ts";
import { changeRole, endSessions, removeUser } from "@/lib/auth/users.ts";
import { parseInput } from "@/lib/core/input.ts";
import { consoleAddress } from "@/lib/core/settings/address.ts";
import { plural } from "@/lib/core/text/words.ts";
import type { Instance } from "@/lib/instance/instance.ts";

async function revealed({ db, settings }: Instance, path: string): Promise<ActionResult["reveal"]> {
  const link = await findInvitation(db, path);
  if (!link) return undefined;
  const label = `Send this link to ${link.email}. It works once, for ${INVITATION_DAYS} days, and is not shown again.`;
  return { id: link.id, label, text: consoleAddress(settings.server) + path };
}

export async function inviteAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return actOnce("admin", form, async ({ instance, actor }) => {
    const path = await invite(instance, actor, field(form, "email"), field(form, "role"));
    return { notice: "Made the invitation.", reveal: await revealed(instance, path) };
  });
}

export async function makeResetLinkAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return actOnce("admin", form, async ({ instance, actor }) => {
    const path = await makeResetLink(instance, actor, field(form, "email"));
    return { notice: "Made the reset link.", reveal: await revealed(instance, path) };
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
    const ended = await changeRole(instance, actor, email, role);
    if (!ended) return { notice: `${email} has the ${role} role already. Nothing changed.` };
    const stopped = issuedInWords(ended);
    const notice = `${email} now has the ${role} role.${stopped && ` This stopped ${stopped}.`}`;
    return { notice, goTo: email === actor.name ? "/settings" : undefined };
  });
}

export async function removeUserAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    await removeUser(instance, actor, field(form, "email"));
    return { notice: `Removed ${field(form, "email")}.` };
  });
}

export async function endSessionsAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    const count = await endSessions(instance, actor, field(form, "email"));
    return { notice: `Ended ${plural(count, "session")} of ${field(form, "email")}.` };
  });
}

export async function removeSecondFactorAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    await removeSecondFactor(instance, actor, field(form, "email"));
    return { notice: `Removed the second factor of ${field(form, "email")}.` };
  });
}

export async function requireSecondFactorAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("admin", async ({ instance, actor }) => {
    const required = parseInput(z.stringbool("Say whether it is required."), field(form, "required"));
    await requireSecondFactor(instance, actor, required);
    return { notice: required ? "A second factor is now required." : "A second factor is now optional." };
  });
}
