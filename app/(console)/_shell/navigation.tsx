"use client";

import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { SECTIONS } from "./sections.ts";

export function Navigation(): ReactNode {
  const section = `/${usePathname().split("/")[1]}`;
  return (
    <ul className="flex flex-wrap gap-0.5 px-3 pb-2 md:flex-col md:pt-2">
      {SECTIONS.map(({ name, path, icon: Icon, also, startsGroup }) => (
        <li key={path} className={startsGroup && "md:mt-4"}>
          <Link
            href={path}
            prefetch={false}
            aria-current={section === path || section === also ? "page" : undefined}
            className="flex h-8 items-center gap-2.5 whitespace-nowrap rounded-md px-2.5 font-medium text-soft -outline-offset-2 hover:bg-fill hover:text-ink aria-[current]:bg-accent-wash aria-[current]:text-accent"
          >
            <Icon className="max-md:hidden" />
            {name}
          </Link>
        </li>
      ))}
    </ul>
  );
}
