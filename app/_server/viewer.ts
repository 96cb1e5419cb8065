import { headers } from "next/headers";
import { forbidden, redirect } from "next/navigation";
import { cache } from "react";
import { getInstance } from "@/app/instance.ts";
import { type Actor, hasRole, type Role } from "@/lib/auth/roles.ts";
import { findSession, type Session } from "@/lib/auth/sessions.ts";
import type { Instance } from "@/lib/instance/instance.ts";
import { PATH_HEADER } from "./path-header.ts";

export interface Viewer {
  instance: Instance;
  actor: Actor;
}

/** Read once per request. It may be that of someone who has yet to set up a required second factor. */
export const currentSession: () => Promise<Session | null> = cache(async () => {
  const requestHeaders = await headers();
  return findSession(await getInstance(), requestHeaders);
});

/** Who is signed in, and may use the console. */
export async function currentViewer(): Promise<Viewer | null> {
  const session = await currentSession();
  return session && !session.lacksSecondFactor ? { instance: await getInstance(), actor: session.actor } : null;
}

export async function redirectToSignIn(): Promise<never> {
  const next = (await headers()).get(PATH_HEADER) ?? "/";
  redirect(next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`);
}

/** The first line of every page. */
export async function requireViewer(role: Role = "support"): Promise<Viewer> {
  const viewer = (await currentViewer()) ?? (await redirectToSignIn());
  return hasRole(viewer.actor, role) ? viewer : forbidden();
}
