import { headers } from "next/headers";
import { forbidden, redirect } from "next/navigation";
import { cache } from "react";
import { getInstance } from "@/app/instance.ts";
import { type Actor, hasRole, type Role } from "@/lib/auth/roles.ts";
import { actorForSession } from "@/lib/auth/sessions.ts";
import type { Instance } from "@/lib/instance/instance.ts";
import { PATH_HEADER } from "./path-header.ts";

export interface Viewer {
  instance: Instance;
  actor: Actor;
}

/** Who is signed in. Read once per request. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () => {
  const requestHeaders = await headers();
  const instance = await getInstance();
  const actor = await actorForSession(instance, requestHeaders);
  return actor && { instance, actor };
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
