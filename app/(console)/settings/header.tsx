import type { ReactNode } from "react";
import { PageHeader } from "@/app/_ui/frame.tsx";
import { Tabs } from "@/app/_ui/tabs.tsx";
import { type Actor, hasRole, ROLES, type Role } from "@/lib/auth/roles.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";

const PAGES: [name: string, href: string, role: Role][] = [
  ["Pipeline", "/settings", "support"],
  ["Users", "/settings/users", "admin"],
  ["API tokens", "/settings/tokens", "admin"],
  ["Your sign-in", "/settings/password", "support"],
];

export const ROLE_OPTIONS = ROLES.map((role) => [role, sentenceCase(role)] as const);
export const ROLES_IN_WORDS =
  "Support reads, and checks against Stripe. Engineers also replay, repair and pause. Admins also manage users and tokens.";

export function SettingsHeader({ actor, path }: { actor: Actor; path: string }): ReactNode {
  const tabs = PAGES.filter(([, , role]) => hasRole(actor, role)).map(([name, href]) => ({
    name,
    href,
    current: href === path,
  }));
  return (
    <>
      <PageHeader title="Settings" />
      <Tabs label="Settings" tabs={tabs} />
    </>
  );
}
