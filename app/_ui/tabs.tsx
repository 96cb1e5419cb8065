import type { ReactNode } from "react";
import { Link } from "./link.tsx";

export interface Tab {
  name: string;
  href: string;
  current: boolean;
  count?: string;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-5 shadow-[inset_0_-1px_var(--color-line)]">
      {tabs.map(({ name, href, current, count }) => (
        <Link
          key={name}
          href={href}
          aria-current={current ? "page" : undefined}
          className="flex shrink-0 items-center gap-1.5 border-transparent border-b-2 py-2 font-medium text-soft -outline-offset-2 hover:text-ink aria-[current]:border-accent aria-[current]:text-accent"
        >
          {name}
          {count && <span className="rounded-full bg-fill px-1.5 text-soft text-xs tabular-nums">{count}</span>}
        </Link>
      ))}
    </nav>
  );
}

/** A few choices side by side, of which one holds. */
export function Segments({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="inline-flex h-8 shrink-0 rounded-md bg-fill p-0.5">
      {tabs.map(({ name, href, current }) => (
        <Link
          key={name}
          href={href}
          aria-current={current ? "true" : undefined}
          className="flex items-center whitespace-nowrap rounded px-2.5 font-medium text-soft text-xs hover:text-ink aria-[current]:bg-card aria-[current]:text-ink aria-[current]:shadow-xs"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
