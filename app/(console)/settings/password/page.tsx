import type { Metadata } from "next";
import type { ReactNode } from "react";
import { currentSession, requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import { Empty, Section } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { PASSWORD_LENGTH } from "@/lib/auth/credentials.ts";
import { SettingsHeader } from "../header.tsx";
import { changePasswordAction, removeOwnSecondFactorAction } from "./actions.ts";

export const metadata: Metadata = { title: "Your sign-in" };

function ChangePassword(): ReactNode {
  return (
    <Section
      title="Change your password"
      note="This signs you out everywhere, and ends any reset link for you. API tokens and invitations that you made go on working."
    >
      <ActionForm action={changePasswordAction} className="max-w-sm space-y-4">
        <TextField label="Current password" name="current" type="password" autoComplete="current-password" required />
        <TextField
          label="New password"
          name="next"
          type="password"
          autoComplete="new-password"
          required
          minLength={PASSWORD_LENGTH.min}
          hint={`${PASSWORD_LENGTH.min} characters or more.`}
        />
        <Submit primary>Change password</Submit>
      </ActionForm>
    </Section>
  );
}

function SecondFactor({ isOn }: { isOn: boolean }): ReactNode {
  const note = isOn
    ? "On. Signing in with your password also takes a code from your authenticator app."
    : "Off. With one, signing in with your password also takes a code from an authenticator app.";
  return (
    <Section title="Second factor" note={note}>
      {isOn ? (
        <Confirm label="Remove" title="Remove your second factor">
          <ActionForm action={removeOwnSecondFactorAction} className="space-y-3">
            <p className="text-soft">
              The app's codes and your backup codes stop working. You can then set up another.
            </p>
            <TextField label="Your password" name="password" type="password" autoComplete="current-password" required />
            <Submit className="text-bad">Remove the second factor</Submit>
          </ActionForm>
        </Confirm>
      ) : (
        <Link href="/second-factor" className="button">
          Set up a second factor
        </Link>
      )}
    </Section>
  );
}

export default async function PasswordPage(): Promise<ReactNode> {
  const { actor } = await requireViewer();
  const session = await currentSession();
  return (
    <>
      <SettingsHeader actor={actor} path="/settings/password" />
      {session?.method === "password" ? (
        <>
          <ChangePassword />
          <SecondFactor isOn={session.hasSecondFactor} />
        </>
      ) : (
        <Empty>
          {session?.method === "sso"
            ? "You signed in through single sign-on. Your password and second factor are managed at the provider."
            : "You signed in with a one-time link. To change a password or a second factor, sign in with the password."}
        </Empty>
      )}
    </>
  );
}
