import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { SelectField, Submit } from "@/app/_ui/fields.tsx";
import { endedByRole, type Issued, issuedInWords } from "@/lib/auth/issued.ts";
import { ROLES } from "@/lib/auth/roles.ts";
import type { UserRow } from "@/lib/auth/users.ts";
import type { SecuritySettings } from "@/lib/core/settings/security.ts";
import { ROLE_OPTIONS } from "../header.tsx";
import {
  changeRoleAction,
  endSessionsAction,
  makeResetLinkAction,
  removeSecondFactorAction,
  removeUserAction,
} from "./actions.ts";

const ROW = "flex items-center justify-between gap-4";

function Stops({ what, issued }: { what: string; issued: Issued }): ReactNode {
  const words = issuedInWords(issued);
  return words && <span className="wrap-anywhere mt-1 block text-warn">{`${what} stops ${words}.`}</span>;
}

function ChangeRole({ email, role, groupRole, issued }: UserRow): ReactNode {
  return (
    <ActionForm action={changeRoleAction} values={{ email }}>
      <div className="flex items-end gap-2">
        <SelectField
          key={role}
          label="Role"
          name="role"
          defaultValue={role}
          options={ROLE_OPTIONS}
          className="flex-1"
        />
        <Submit>Change role</Submit>
      </div>
      {groupRole && <p className="mt-1 text-soft">A group at the provider gives them at least the {groupRole} role.</p>}
      {ROLES.filter((other) => other !== role).map((other) => (
        <Stops key={other} what={`A change to ${other}`} issued={endedByRole(issued, email, other)} />
      ))}
    </ActionForm>
  );
}

export function Manage({ user, signIn }: { user: UserRow; signIn: SecuritySettings["signIn"] }): ReactNode {
  const { email, issued } = user;
  const values = { email };
  const made = { ...issued, links: issued.links.filter((link) => link.email !== email) };
  return (
    <Confirm label="Manage" title={email} small>
      <div className="divide-y *:py-4 *:last:pb-0">
        <ChangeRole {...user} />
        {signIn.passwords && (user.hasPassword || user.isInvited) && (
          <ActionForm
            action={makeResetLinkAction}
            values={values}
            working={issued.links.map(({ id }) => id)}
            className={ROW}
          >
            <p className="text-soft">
              A one-time link lets them choose a new password, and signs them out everywhere else.
              <Stops what="Using it" issued={made} />
            </p>
            <Submit>Make a reset link</Submit>
          </ActionForm>
        )}
        {user.signedInAt && (
          <ActionForm action={endSessionsAction} values={values} className={ROW}>
            <p className="text-soft">They are signed out everywhere, and can sign in again.</p>
            <Submit>End sessions</Submit>
          </ActionForm>
        )}
        {user.hasSecondFactor && (
          <ActionForm action={removeSecondFactorAction} values={values} className={ROW}>
            <p className="text-soft">For a lost phone. They are signed out, and can set up another.</p>
            <Submit>Remove second factor</Submit>
          </ActionForm>
        )}
        <ActionForm action={removeUserAction} values={values} className={ROW}>
          <p className="text-soft">
            They are signed out at once.
            {user.usesSingleSignOn &&
              " Remove them at the provider too, or an allowed domain or group lets them join again."}
            <Stops what="Removing them" issued={issued} />
          </p>
          <Submit className="text-bad">Remove user</Submit>
        </ActionForm>
      </div>
    </Confirm>
  );
}
