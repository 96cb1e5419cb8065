import { ArrowUpRight } from "lucide-react";
import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { pathOfId } from "@/lib/inspect/views/paths.ts";

/** Every page is a set of queries, so none is fetched before it is asked for. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} className="link" {...props} />;
}

/** A Stripe id, as a link to its page here. */
export function Id({ id, href = pathOfId(id) }: { id: string; href?: string }): ReactNode {
  return (
    <Link href={href} className="link wrap-anywhere font-mono text-[0.925em]">
      {id}
    </Link>
  );
}

export function OutsideLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer" className="button">
      {children}
      <ArrowUpRight className="size-3.5 text-soft" />
    </a>
  );
}
