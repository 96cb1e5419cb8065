import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import type { PageProps } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { getInstance } from "@/app/instance.ts";
import { PASSWORD_LENGTH } from "@/lib/auth/credentials.ts";
import { findInvitation, LINK_SPENT } from "@/lib/auth/invitations.ts";
import { joinAction } from "../../actions.ts";

export const metadata: Metadata = { title: "Join" };

export default async function JoinPage({ params }: PageProps<"secret">): Promise<ReactNode> {
  const { secret } = await params;
  const invitation = await findInvitation((await getInstance()).db, secret);
  if (!invitation) {
    return (
      <>
        <h1 className="font-semibold text-xl tracking-tight">This link no longer works</h1>
        <p className="text-soft">{LINK_SPENT}</p>
        <Link href="/sign-in" className="button">
          Sign in
        </Link>
      </>
    );
  }
  const { email, role, createdBy } = invitation;
  return (
    <>
      <h1 className="font-semibold text-xl tracking-tight">{email ? "Choose a password" : "Create the first admin"}</h1>
      <p className="text-soft">
        {email ? `${createdBy} gave you the ${role} role.` : "This link works once. You can invite others afterwards."}
      </p>
      <ActionForm action={joinAction} values={{ secret }} className="space-y-4">
        <TextField
          label="E-mail"
          name="email"
          type="email"
          autoComplete="username"
          required
          defaultValue={email ?? ""}
          readOnly={email !== null}
        />
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="new-password"
          required
          minLength={PASSWORD_LENGTH.min}
          hint={`${PASSWORD_LENGTH.min} characters or more.`}
        />
        <Submit primary className="h-9 w-full">
          Save and sign in
        </Submit>
      </ActionForm>
    </>
  );
}
