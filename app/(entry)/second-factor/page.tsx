import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { currentSession, redirectToSignIn } from "@/app/_server/viewer.ts";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { localPath } from "@/lib/inspect/views/paths.ts";
import { signOutAction } from "../actions.ts";
import { Title } from "../parts.tsx";
import { Steps } from "./steps.tsx";

export const metadata: Metadata = { title: "Set up a second factor" };

export default async function SecondFactorPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { method, hasSecondFactor, lacksSecondFactor } = (await currentSession()) ?? (await redirectToSignIn());
  const next = localPath(shown(await searchParams, "next") || "/settings/password");
  if (hasSecondFactor || method !== "password") redirect(next);
  return (
    <>
      <Title>Set up a second factor</Title>
      <p className="text-soft">
        {lacksSecondFactor && "An admin has made a second factor mandatory for everyone who uses a password. "}
        Signing in will also take a code from an app on your phone.
      </p>
      <Steps next={next} />
      <form action={signOutAction} className="text-xs">
        {lacksSecondFactor ? (
          <button type="submit" className="link">
            Sign out
          </button>
        ) : (
          <Link href={next}>Cancel</Link>
        )}
      </form>
    </>
  );
}
