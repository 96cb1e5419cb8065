import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Badge } from "@/app/_ui/badge.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { SelectField, Submit, TextField } from "@/app/_ui/fields.tsx";
import { Card, Section } from "@/app/_ui/frame.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { TOKEN_ROLES } from "@/lib/auth/roles.ts";
import { listTokens, type TokenRow } from "@/lib/auth/tokens.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { SettingsHeader } from "../header.tsx";
import { createTokenAction, revokeTokenAction } from "./actions.ts";

export const metadata: Metadata = { title: "API tokens" };

function Revoke({ id, name, revokedAt }: TokenRow): ReactNode {
  if (revokedAt) return <Badge>Revoked</Badge>;
  return (
    <Confirm label="Revoke" title={`Revoke “${name}”`} small>
      <ActionForm action={revokeTokenAction} values={{ id }} className="space-y-3">
        <p className="text-soft">Every further request with this token is refused. This cannot be undone.</p>
        <Submit className="text-bad">Revoke the token</Submit>
      </ActionForm>
    </Confirm>
  );
}

const COLUMNS: Column<TokenRow>[] = [
  { name: "Name", wraps: true, cell: ({ name }) => <span className="font-medium">{name}</span> },
  { name: "Token", from: "sm", cell: ({ ending }) => <code className="text-soft text-xs">hl_…{ending}</code> },
  { name: "Role", cell: ({ role }) => sentenceCase(role) },
  { name: "Made by", from: "xl", cell: ({ createdBy }) => createdBy },
  { name: "Last used", from: "lg", cell: ({ lastUsedAt }) => <Ago at={lastUsedAt} /> },
  { name: "Actions", unnamed: true, right: true, cell: (token) => <Revoke {...token} /> },
];

export default async function TokensPage(): Promise<ReactNode> {
  const { instance, actor } = await requireViewer("admin");
  const tokens = await listTokens(instance, actor);
  return (
    <>
      <SettingsHeader actor={actor} path="/settings/tokens" />
      <Section
        title="API tokens"
        note="Give your own app a token with the App role, which can check access, serve a success page and read effects' results. A token stops when the admin who made it is removed, is demoted below its role, or has their password reset."
      >
        <div className="space-y-3">
          <Card>
            <ActionForm
              action={createTokenAction}
              working={tokens.flatMap(({ id, revokedAt }) => (revokedAt ? [] : id))}
              className="flex flex-wrap items-end gap-2"
            >
              <TextField
                label="Name"
                name="name"
                required
                maxLength={60}
                placeholder="What will use it"
                className="min-w-48 max-w-sm flex-1"
              />
              <SelectField
                label="Role"
                name="role"
                options={TOKEN_ROLES.map((role) => [role, sentenceCase(role)])}
                className="w-32"
              />
              <Submit primary>Make a token</Submit>
            </ActionForm>
          </Card>
          <Table
            label="API tokens"
            columns={COLUMNS}
            rows={tokens}
            keyOf={({ id }) => id}
            empty="There are no tokens."
          />
        </div>
      </Section>
    </>
  );
}
