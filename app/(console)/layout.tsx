import { Search } from "lucide-react";
import Form from "next/form";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Brand, Mode } from "@/app/_ui/brand.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { AccountMenu } from "./_shell/account-menu.tsx";
import { Navigation } from "./_shell/navigation.tsx";
import { Shortcuts } from "./_shell/shortcuts.tsx";

export default async function ConsoleLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const live = instance.settings.stripe.livemode;
  return (
    <div className="md:grid md:grid-cols-[13rem_minmax(0,1fr)]">
      <a href="#content" className="button fixed top-2 left-2 z-40 not-focus:-translate-y-16">
        Skip to the content
      </a>
      <div className="border-b bg-wash md:min-h-dvh md:border-r md:border-b-0">
        <nav aria-label="Main" className="top-0 md:sticky">
          <Link href="/" className="flex h-12 items-center px-5 -outline-offset-4 md:h-14">
            <Brand />
          </Link>
          <Navigation />
        </nav>
      </div>
      <div>
        <header className="sticky top-0 z-20 border-b bg-page">
          <div className="mx-auto flex h-14 max-w-[84rem] items-center gap-3 px-4 md:px-8">
            <search className="mr-auto min-w-0 max-w-lg flex-1">
              <Form action="/search" prefetch={false} className="relative">
                <Search className="pointer-events-none absolute top-2 left-2.5 text-soft" />
                <input
                  id="search"
                  name="q"
                  type="search"
                  required
                  aria-label="Search"
                  aria-keyshortcuts="/"
                  autoComplete="off"
                  spellCheck={false}
                  placeholder="Search an id, e-mail, invoice or order number"
                  className="input peer border-transparent bg-fill/70 pl-8 shadow-none focus:bg-card"
                />
                <kbd className="needs-script pointer-events-none absolute top-1.5 right-2 rounded border border-edge px-1.5 text-soft text-xs leading-[1.125rem] peer-focus:hidden max-sm:hidden">
                  /
                </kbd>
              </Form>
            </search>
            <Mode live={live} />
            <AccountMenu actor={actor} />
          </div>
        </header>
        <main id="content" className="mx-auto max-w-[84rem] scroll-mt-14 space-y-6 px-4 pt-6 pb-20 md:px-8">
          {children}
        </main>
      </div>
      <Shortcuts />
    </div>
  );
}
