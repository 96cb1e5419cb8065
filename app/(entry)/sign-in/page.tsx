import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentSession } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Problem } from "@/app/_ui/callout.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { getInstance } from "@/app/instance.ts";
import { ssoRefusalInWords } from "@/lib/auth/sso-identity.ts";
import { localPath } from "@/lib/inspect/views/paths.ts";
import { signInAction } from "../actions.ts";
import { Or, SsoLink, Title } from "../parts.tsx";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const params = await searchParams;
  const [next, error] = [localPath(shown(params, "next")), shown(params, "error")];
  const session = await currentSession();
  if (session) redirect(session.lacksSecondFactor ? `/second-factor?${new URLSearchParams({ next })}` : next);
  const { oidc, passwords } = (await getInstance()).settings.signIn;
  return (
    <>
      <Title>Sign in</Title>
      {oidc && error && <Problem>{ssoRefusalInWords(error)}</Problem>}
      {oidc && <SsoLink name={oidc.name} next={next} />}
      {oidc && passwords && <Or />}
      {passwords && (
        <ActionForm action={signInAction} values={{ next }} className="space-y-4">
          <TextField label="E-mail" name="email" type="email" autoComplete="username" required autoFocus={!oidc} />
          <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
          <Submit primary={!oidc} className="h-9 w-full">
            Sign in
          </Submit>
        </ActionForm>
      )}
      <p className="text-soft text-xs">
        {passwords
          ? "An admin can send you a link to join or to reset your password. The first admin's link is in the server's log."
          : "If the provider is down, whoever runs the server can make you a link with “hookledger user link”."}
      </p>
    </>
  );
}
