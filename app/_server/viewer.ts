import { headers } from "next/headers";
import { forbidden, redirect } from "next/navigation";
import { cache } from "react";
import { getRuntime } from "@/app/instance.ts";
import { type Actor, hasRole, type Role } from "@/lib/auth/roles.ts";
import { actorForSession } from "@/lib/auth/sessions.ts";
import type { Runtime } from "@/lib/instance/instance.ts";
import { PATH_HEADER } from "./path-header.ts";

export interface Viewer {
  runtime: Runtime;
  actor: Actor;
}

/** Who is signed in. Read once per request. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () => {
  const requestHeaders = await headers();
  const runtime = await getRuntime();
  const actor = await actorForSession(runtime, requestHeaders);
  return actor && { runtime, actor };
});

export async function redirectToSignIn(): Promise<never> {
  const next = (await headers()).get(PATH_HEADER) ?? "/";
  redirect(next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`);
}

/** The first line of every page. */
export async function requireViewer(role: Role = "support"): Promise<Viewer> {
  const viewer = (await currentViewer()) ?? (await redirectToSignIn());
  return hasRole(viewer.actor, role) ? viewer : forbidden();
}
