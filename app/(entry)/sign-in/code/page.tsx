import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { localPath } from "@/lib/inspect/views/paths.ts";
import { signInWithCodeAction } from "../../actions.ts";
import { CodeField, Title } from "../../parts.tsx";

export const metadata: Metadata = { title: "Enter your code" };

export default async function CodePage({ searchParams }: PageProps): Promise<ReactNode> {
  const next = localPath(shown(await searchParams, "next"));
  return (
    <>
      <Title>Enter your code</Title>
      <ActionForm action={signInWithCodeAction} values={{ next }} className="space-y-4">
        <CodeField autoFocus hint="The six digits from your authenticator app, or a backup code." />
        <Submit primary className="h-9 w-full">
          Sign in
        </Submit>
      </ActionForm>
      <p className="text-soft text-xs">
        If you have lost both, an admin can remove your second factor.{" "}
        <Link href={`/sign-in?${new URLSearchParams({ next })}`} className="link underline">
          Start again
        </Link>
      </p>
    </>
  );
}
