import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Badge } from "@/app/_ui/badge.tsx";
import { SelectField, Submit, TextField } from "@/app/_ui/fields.tsx";
import { Card, Section } from "@/app/_ui/frame.tsx";
import { Table } from "@/app/_ui/table.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { listInvitations } from "@/lib/auth/invitations.ts";
import { linkName } from "@/lib/auth/issued.ts";
import { isSecondFactorRequired } from "@/lib/auth/second-factor.ts";
import { listUsers, type UserRow } from "@/lib/auth/users.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { ROLE_OPTIONS, ROLES_IN_WORDS, SettingsHeader } from "../header.tsx";
import { inviteAction, withdrawInvitationAction } from "./actions.ts";
import { Manage } from "./manage.tsx";
import { SignInRules } from "./sign-in-rules.tsx";

export const metadata: Metadata = { title: "Users" };

function waysIn({ usesSingleSignOn, hasPassword, hasSecondFactor }: UserRow): string {
  const password = hasPassword && (hasSecondFactor ? "password and code" : "password");
  return sentenceCase([usesSingleSignOn && "single sign-on", password].filter(Boolean).join(", or ") || "nothing yet");
}

export default async function UsersPage(): Promise<ReactNode> {
  const { instance, actor } = await requireViewer("admin");
  const [users, invitations, isRequired] = await Promise.all([
    listUsers(instance, actor),
    listInvitations(instance, actor),
    isSecondFactorRequired(instance.db),
  ]);
  const { settings } = instance;
  return (
    <>
      <SettingsHeader actor={actor} path="/settings/users" />
      <Section title="Users" note={ROLES_IN_WORDS}>
        <Table
          label="Users"
          rows={users}
          keyOf={({ email }) => email}
          columns={[
            {
              name: "E-mail",
              wraps: true,
              cell: ({ email }) => (
                <span className="font-medium">
                  {email} {email === actor.name && <Badge>You</Badge>}
                </span>
              ),
            },
            { name: "Role", cell: ({ role }) => sentenceCase(role) },
            { name: "Signs in with", from: "lg", cell: waysIn },
            { name: "Joined", from: "xl", cell: ({ createdAt }) => <Ago at={createdAt} /> },
            {
              name: "Signed in",
              from: "sm",
              cell: ({ signedInAt }) =>
                signedInAt ? <Ago at={signedInAt} /> : <span className="text-soft">No session</span>,
            },
            {
              name: "Actions",
              unnamed: true,
              right: true,
              cell: (user) => <Manage user={user} signIn={settings.signIn} />,
            },
          ]}
        />
      </Section>
      <Section title="Invitations and links" note="Hookledger sends no e-mail for this. You get a link to pass on.">
        <div className="space-y-3">
          <Card>
            <ActionForm
              action={inviteAction}
              working={invitations.map(({ id }) => id)}
              className="flex flex-wrap items-end gap-2"
            >
              <TextField label="E-mail" name="email" type="email" required className="min-w-48 max-w-sm flex-1" />
              <SelectField label="Role" name="role" options={ROLE_OPTIONS} className="w-32" />
              <Submit primary>Invite</Submit>
            </ActionForm>
          </Card>
          <Table
            label="Open links"
            rows={invitations}
            keyOf={({ email }) => String(email)}
            columns={[
              { name: "E-mail", wraps: true, cell: ({ email }) => email },
              { name: "Link", cell: ({ kind }) => sentenceCase(linkName(kind)) },
              { name: "Role", from: "sm", cell: ({ role }) => sentenceCase(role) },
              { name: "Made by", from: "lg", cell: ({ createdBy }) => createdBy },
              { name: "Expires", from: "sm", cell: ({ expiresAt }) => <Ago at={expiresAt} /> },
              {
                name: "Actions",
                unnamed: true,
                right: true,
                cell: ({ email }) => (
                  <ActionForm action={withdrawInvitationAction} values={{ email: String(email) }}>
                    <Submit small>Withdraw</Submit>
                  </ActionForm>
                ),
              },
            ]}
          />
        </div>
      </Section>
      <SignInRules settings={settings} users={users} isRequired={isRequired} />
    </>
  );
}
