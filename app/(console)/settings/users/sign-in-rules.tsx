import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Card, Details, Section } from "@/app/_ui/frame.tsx";
import { ROLES } from "@/lib/auth/roles.ts";
import { SSO_PROVIDER } from "@/lib/auth/sso-admission.ts";
import type { UserRow } from "@/lib/auth/users.ts";
import { consoleAddress } from "@/lib/core/settings/address.ts";
import type { Settings } from "@/lib/core/settings/settings.ts";
import { plural, sentenceCase } from "@/lib/core/text/words.ts";
import { requireSecondFactorAction } from "./actions.ts";

interface Props {
  settings: Pick<Settings, "signIn" | "server">;
  users: UserRow[];
  isRequired: boolean;
}

function SecondFactorRule({ users, isRequired }: Props): ReactNode {
  const lacking = plural(
    users.filter((user) => user.hasPassword && !user.hasSecondFactor).length,
    "user has",
    "users have",
  );
  return (
    <div className="flex flex-wrap items-center gap-3">
      {isRequired ? "Required with a password" : "Optional"}
      <Confirm
        key={String(isRequired)}
        label={isRequired ? "Make it optional" : "Require it"}
        title="Second factor"
        small
      >
        <ActionForm action={requireSecondFactorAction} values={{ required: String(!isRequired) }} className="space-y-3">
          <p className="text-soft">
            {isRequired
              ? "Those who have one keep it. Others can sign in with a password alone."
              : `Anyone who signs in with a password must set one up before doing anything else. ${lacking} none yet.`}
          </p>
          <Submit primary>{isRequired ? "Stop requiring it" : "Require a second factor"}</Submit>
        </ActionForm>
      </Confirm>
    </div>
  );
}

export function SignInRules(props: Props): ReactNode {
  const { signIn, server } = props.settings;
  const { oidc, passwords } = signIn;
  return (
    <Section title="Signing in" note="Single sign-on and passwords are turned on and off by environment variables.">
      <Card>
        <Details
          rows={[
            ["Single sign-on", oidc?.issuer ?? "Off"],
            ["Redirect address", `${consoleAddress(server)}/api/auth/callback/${SSO_PROVIDER}`],
            ["Allowed domains", oidc?.domains.join(", ")],
            ...ROLES.map((role): [string, ReactNode] => [
              `${sentenceCase(role)} groups`,
              oidc?.groups[role].join(", "),
            ]),
            ["Passwords", passwords ? "On" : "Off"],
            ["Second factor", passwords && <SecondFactorRule key="rule" {...props} />],
          ]}
        />
      </Card>
    </Section>
  );
}
