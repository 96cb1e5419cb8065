"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { field } from "@/app/_server/action.ts";
import { attempt } from "@/app/_server/attempt.ts";
import { keepCookies } from "@/app/_server/session-cookies.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { getInstance } from "@/app/instance.ts";
import { signInWithCode } from "@/lib/auth/second-factor.ts";
import { awaitsCode, followLink, signIn, signOut } from "@/lib/auth/sessions.ts";
import { localPath } from "@/lib/inspect/views/paths.ts";
import type { Instance } from "@/lib/instance/instance.ts";

/** One step of signing in, and then on to the next step or to the page that was asked for. */
async function enter(
  form: FormData,
  step: (instance: Instance, headers: Headers) => Promise<Headers>,
): Promise<ActionResult> {
  const { value: answer, problem } = await attempt(async () => step(await getInstance(), await headers()));
  if (!answer) return { problem };
  await keepCookies(answer);
  const next = localPath(field(form, "next"));
  redirect(awaitsCode(answer) ? `/sign-in/code?${new URLSearchParams({ next })}` : next);
}

export async function signInAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return enter(form, (instance, from) => signIn(instance, field(form, "email"), field(form, "password"), from));
}

export async function signInWithCodeAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return enter(form, (instance, from) => signInWithCode(instance, field(form, "code"), from));
}

export async function joinAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  const input = { email: field(form, "email"), password: field(form, "password") };
  return enter(form, (instance, from) => followLink(instance, field(form, "secret"), input, from));
}

export async function signOutAction(): Promise<void> {
  await keepCookies(await signOut(await getInstance(), await headers()));
  redirect("/sign-in");
}
