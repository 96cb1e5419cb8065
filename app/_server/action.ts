import { cookies, headers } from "next/headers";
import { redirect } from "next/navigation";
import { type ActionResult, NOTICE_COOKIE, SUBMISSION_FIELD } from "@/app/_ui/action-result.ts";
import { getInstance } from "@/app/instance.ts";
import { type Role, requireRole } from "@/lib/auth/roles.ts";
import { submitOnce } from "@/lib/auth/submissions.ts";
import { storable } from "@/lib/core/db/json.ts";
import { localPath } from "@/lib/inspect/views/paths.ts";
import { attempt } from "./attempt.ts";
import { PATH_HEADER } from "./path-header.ts";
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

/** A cookie carries the sentence, because the form that caused it is often gone from the next render. It shows at `address` alone. */
export async function leaveNotice(notice: string, address: string): Promise<void> {
  const value = `${Date.now()} ${address.split("?")[0]} ${storable(notice.slice(0, 300))}`;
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
  const request = await headers();
  const address = value.goTo ?? localPath(request.get(PATH_HEADER) ?? "/");
  await leaveNotice(value.notice, address);
  // Without script, the answer to the post would be the page, and a reload would post the form again.
  const isPlainPost = !request.has("next-action") && !value.reveal;
  return value.goTo || isPlainPost ? redirect(address) : { done: true, reveal: value.reveal };
}

/** For an action that reveals a secret. It cannot redirect, since the secret is stored nowhere. */
export function actOnce(role: Role, form: FormData, work: (viewer: Viewer) => Promise<Done>): Promise<ActionResult> {
  const id = field(form, SUBMISSION_FIELD).slice(0, 100);
  return act(role, (viewer) => (id ? submitOnce(viewer.instance.db, id, () => work(viewer)) : work(viewer)));
}
