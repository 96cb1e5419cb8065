"use server";

import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { field, leaveNotice } from "@/app/_server/action.ts";
import { attempt } from "@/app/_server/attempt.ts";
import { keepCookies } from "@/app/_server/session-cookies.ts";
import { currentSession, redirectToSignIn } from "@/app/_server/viewer.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { getInstance } from "@/app/instance.ts";
import { beginSecondFactor, confirmSecondFactor, type NewSecondFactor } from "@/lib/auth/second-factor.ts";
import { localPath } from "@/lib/inspect/views/paths.ts";

export interface Begun {
  value?: NewSecondFactor;
  problem?: string;
}

// These two are all that is open to someone who lacks a required second factor, so they cannot use `act`.

export async function beginSecondFactorAction(_: Begun, form: FormData): Promise<Begun> {
  const { actor } = (await currentSession()) ?? (await redirectToSignIn());
  return attempt(async () => beginSecondFactor(await getInstance(), actor, field(form, "password"), await headers()));
}

export async function confirmSecondFactorAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  const { actor } = (await currentSession()) ?? (await redirectToSignIn());
  const { value: answer, problem } = await attempt(async () =>
    confirmSecondFactor(await getInstance(), actor, field(form, "code"), await headers()),
  );
  if (!answer) return { problem };
  await keepCookies(answer);
  const next = localPath(field(form, "next"));
  await leaveNotice("Your second factor is on.", next);
  redirect(next);
}
