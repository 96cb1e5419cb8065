"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { field } from "@/app/_server/action.ts";
import { attempt } from "@/app/_server/attempt.ts";
import { keepCookies } from "@/app/_server/session-cookies.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { getInstance } from "@/app/instance.ts";
import { acceptInvitation } from "@/lib/auth/invitations.ts";
import { signIn, signOut } from "@/lib/auth/sessions.ts";
import { localPath } from "@/lib/inspect/views/paths.ts";

export async function signInAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  const { problem } = await attempt(async () => {
    await keepCookies(
      await signIn(await getInstance(), field(form, "email"), field(form, "password"), await headers()),
    );
  });
  return problem ? { problem } : redirect(localPath(field(form, "next")));
}

export async function joinAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  const instance = await getInstance();
  const password = field(form, "password");
  const { problem } = await attempt(async () => {
    const email = await acceptInvitation(instance.db, field(form, "secret"), { email: field(form, "email"), password });
    await keepCookies(await signIn(instance, email, password, await headers()));
  });
  return problem ? { problem } : redirect("/");
}

export async function signOutAction(): Promise<void> {
  await keepCookies(await signOut(await getInstance(), await headers()));
  redirect("/sign-in");
}
