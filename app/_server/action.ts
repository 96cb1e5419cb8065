import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { type ActionResult, NOTICE_COOKIE } from "@/app/_ui/action-result.ts";
import { getInstance } from "@/app/instance.ts";
import { type Role, requireRole } from "@/lib/auth/roles.ts";
import { storable } from "@/lib/core/db/json.ts";
import { attempt } from "./attempt.ts";
import { currentViewer, redirectToSignIn, type Viewer } from "./viewer.ts";

interface Done {
  /** What happened, in a sentence. */
  notice: string;
  goTo?: string;
  reveal?: ActionResult["reveal"];
}

export function field(form: FormData, name: string): string {
  return fields(form, name)[0] ?? "";
}

export function fields(form: FormData, name: string): string[] {
  return form.getAll(name).flatMap((value) => (typeof value === "string" ? [storable(value)] : []));
}

/** A cookie carries the sentence, because the form that caused it is often gone from the next render. */
export async function leaveNotice(notice: string): Promise<void> {
  const value = `${Date.now()} ${storable(notice.slice(0, 300))}`;
  const secure = (await getInstance()).settings.server.isHttps;
  (await cookies()).set(NOTICE_COOKIE, value, { maxAge: 5, sameSite: "strict", secure });
}

/** The body of every server action: checks the session and the role, then turns the outcome into what the form shows. */
export async function act(role: Role, work: (viewer: Viewer) => Promise<Done>): Promise<ActionResult> {
  const viewer = (await currentViewer()) ?? (await redirectToSignIn());
  const { value, problem } = await attempt(() => {
    requireRole(viewer.actor, role);
    return work(viewer);
  });
  if (!value) return { problem };
  await leaveNotice(value.notice);
  return value.goTo ? redirect(value.goTo) : { done: true, reveal: value.reveal };
}
