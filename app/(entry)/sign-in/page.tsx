import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { localPath } from "@/lib/inspect/views/paths.ts";
import { signInAction } from "../actions.ts";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const next = localPath(shown(await searchParams, "next"));
  if (await currentViewer()) redirect(next);
  return (
    <>
      <h1 className="font-semibold text-xl tracking-tight">Sign in</h1>
      <ActionForm action={signInAction} values={{ next }} className="space-y-4">
        <TextField label="E-mail" name="email" type="email" autoComplete="username" required autoFocus />
        <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
        <Submit primary className="h-9 w-full">
          Sign in
        </Submit>
      </ActionForm>
      <p className="text-soft text-xs">
        An admin can send you a link to join or to reset your password. The first admin's link is in the server's log.
      </p>
    </>
  );
}
