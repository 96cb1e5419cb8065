import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { commandFor } from "@/app/_ui/confirm.tsx";
import { signOutAction } from "@/app/(entry)/actions.ts";
import type { Actor } from "@/lib/auth/roles.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { ThemePicker } from "./theme-picker.tsx";

const ITEM = "block w-full rounded-md px-2.5 py-1.5 text-left hover:bg-fill";

export async function AccountMenu({ actor }: { actor: Actor }): Promise<ReactNode> {
  return (
    <>
      <button
        type="button"
        popoverTarget="account"
        aria-label={`Account of ${actor.name}`}
        className="size-8 shrink-0 rounded-full bg-accent-wash font-semibold text-accent uppercase"
      >
        {actor.name[0]}
      </button>
      <div
        id="account"
        popover="auto"
        className="inset-auto top-13 right-4 w-64 rounded-lg border bg-card p-1.5 text-ink shadow-xl md:right-[max(2rem,calc(50vw-46.5rem))]"
      >
        <div className="mb-1.5 border-b px-2.5 pt-1 pb-2.5">
          <p className="truncate font-medium">{actor.name}</p>
          <p className="text-soft">{sentenceCase(actor.role)}</p>
        </div>
        <ThemePicker theme={(await cookies()).get("theme")?.value ?? "system"} />
        <button type="button" {...commandFor("shortcuts", "show-modal")} className={`needs-script ${ITEM}`}>
          Keyboard shortcuts
        </button>
        <a href="/settings/password" className={ITEM}>
          Change password
        </a>
        <form action={signOutAction}>
          <button type="submit" className={ITEM}>
            Sign out
          </button>
        </form>
      </div>
    </>
  );
}
