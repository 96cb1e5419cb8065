import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Badge } from "@/app/_ui/badge.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { SelectField, Submit, TextField } from "@/app/_ui/fields.tsx";
import { Card, Section } from "@/app/_ui/frame.tsx";
import { Table } from "@/app/_ui/table.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { listInvitations } from "@/lib/auth/invitations.ts";
import { listUsers, type UserRow } from "@/lib/auth/users.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { ROLE_OPTIONS, ROLES_IN_WORDS, SettingsHeader } from "../header.tsx";
import { changeRoleAction, inviteAction, removeUserAction, withdrawInvitationAction } from "./actions.ts";

export const metadata: Metadata = { title: "Users" };

function Manage({ email, role }: UserRow): ReactNode {
  return (
    <Confirm label="Manage" title={email} small>
      <div className="divide-y *:py-4 *:last:pb-0">
        <ActionForm action={changeRoleAction} values={{ email }} className="flex items-end gap-2">
          <SelectField
            key={role}
            label="Role"
            name="role"
            defaultValue={role}
            options={ROLE_OPTIONS}
            className="flex-1"
          />
          <Submit>Change role</Submit>
        </ActionForm>
        <ActionForm action={inviteAction} values={{ email, role }} className="flex items-center justify-between gap-4">
          <p className="text-soft">A one-time link lets them choose a new password.</p>
          <Submit>Make a link</Submit>
        </ActionForm>
        <ActionForm action={removeUserAction} values={{ email }} className="flex items-center justify-between gap-4">
          <p className="text-soft">
            They are signed out at once, and the API tokens and links that they made stop working.
          </p>
          <Submit className="text-bad">Remove user</Submit>
        </ActionForm>
      </div>
    </Confirm>
  );
}

export default async function UsersPage(): Promise<ReactNode> {
  const { instance, actor } = await requireViewer("admin");
  const [users, invitations] = await Promise.all([listUsers(instance, actor), listInvitations(instance, actor)]);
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
            { name: "Joined", from: "lg", cell: ({ createdAt }) => <Ago at={createdAt} /> },
            {
              name: "Signed in",
              from: "sm",
              cell: ({ signedInAt }) =>
                signedInAt ? <Ago at={signedInAt} /> : <span className="text-soft">No session</span>,
            },
            { name: "Actions", unnamed: true, right: true, cell: (user) => <Manage {...user} /> },
          ]}
        />
      </Section>
      <Section title="Invitations" note="Hookledger sends no e-mail for this. You get a link to pass on.">
        <div className="space-y-3">
          <Card>
            <ActionForm action={inviteAction} className="flex flex-wrap items-end gap-2">
              <TextField label="E-mail" name="email" type="email" required className="min-w-48 max-w-sm flex-1" />
              <SelectField label="Role" name="role" options={ROLE_OPTIONS} className="w-32" />
              <Submit primary>Invite</Submit>
            </ActionForm>
          </Card>
          <Table
            label="Open invitations"
            rows={invitations}
            keyOf={({ email }) => String(email)}
            columns={[
              { name: "E-mail", wraps: true, cell: ({ email }) => email },
              { name: "Role", cell: ({ role }) => sentenceCase(role) },
              { name: "Invited by", from: "lg", cell: ({ createdBy }) => createdBy },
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
    </>
  );
}
