import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import type { PageProps } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { getInstance } from "@/app/instance.ts";
import { PASSWORD_LENGTH } from "@/lib/auth/credentials.ts";
import { findInvitation, type Invitation, LINK_SPENT } from "@/lib/auth/invitations.ts";
import { issuedBy, issuedInWords } from "@/lib/auth/issued.ts";
import { PASSWORDS_OFF, signsInByItself } from "@/lib/auth/sessions.ts";
import type { Database } from "@/lib/core/db/client.ts";
import { joinAction } from "../../actions.ts";
import { Or, SsoLink, Title } from "../../parts.tsx";

export const metadata: Metadata = { title: "One-time link" };

function wordsFor({ kind, email, role, createdBy }: Invitation): [title: string, text: string] {
  if (kind === "reset")
    return ["Reset your password", `${createdBy} made this link. Using it signs you out everywhere else.`];
  if (kind === "sign_in") return ["Sign in with this link", "It was made on the command line, and works once."];
  if (email) return ["Join Hookledger", `${createdBy} invited ${email}, with the ${role} role.`];
  return ["Create the first admin", "This link works once. You can invite others afterwards."];
}

async function endedByReset(db: Database, { id, kind, email }: Invitation): Promise<string> {
  if (kind !== "reset" || !email) return "";
  const { tokens, links } = await issuedBy(db, email);
  return issuedInWords({ tokens, links: links.filter((link) => link.id !== id) });
}

export default async function JoinPage({ params }: PageProps<"secret">): Promise<ReactNode> {
  const { secret } = await params;
  const instance = await getInstance();
  const { oidc, passwords } = instance.settings.signIn;
  const link = await findInvitation(instance.db, secret);
  if (!link || (link.kind === "reset" && !passwords)) {
    return (
      <>
        <Title>This link no longer works</Title>
        <p className="text-soft">{link ? PASSWORDS_OFF : LINK_SPENT}</p>
        <Link href="/sign-in" className="button">
          Sign in
        </Link>
      </>
    );
  }
  const [title, text] = wordsFor(link);
  const ended = await endedByReset(instance.db, link);
  const isDirect = signsInByItself(instance, link);
  const provider = link.kind === "invitation" && link.email ? oidc : undefined;
  return (
    <>
      <Title>{title}</Title>
      <p className="wrap-anywhere text-soft">{text}</p>
      {ended && <Callout tone="warn">This also stops {ended}.</Callout>}
      {provider && <SsoLink name={provider.name} />}
      {provider && passwords && <Or />}
      {(passwords || isDirect) && (
        <ActionForm action={joinAction} values={{ secret }} className="space-y-4">
          <TextField
            label="E-mail"
            name="email"
            type="email"
            autoComplete="username"
            required
            defaultValue={link.email ?? ""}
            readOnly={link.email !== null}
          />
          {!isDirect && (
            <TextField
              label={link.kind === "reset" ? "New password" : "Password"}
              name="password"
              type="password"
              autoComplete="new-password"
              required
              minLength={PASSWORD_LENGTH.min}
              hint={`${PASSWORD_LENGTH.min} characters or more.`}
            />
          )}
          <Submit primary={!provider} className="h-9 w-full">
            {isDirect ? "Sign in" : "Save and sign in"}
          </Submit>
        </ActionForm>
      )}
    </>
  );
}
