import type { ReactNode } from "react";
import { PageHeader } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { Tabs } from "@/app/_ui/tabs.tsx";
import type { RunKind } from "@/lib/runs/records/run.ts";
import { KIND_NAMES } from "../kinds.ts";

export const TIME_HINT = "Write a time as 2h, a date and time, or Unix seconds. Add a zone if it is not UTC.";

const STARTED_HERE = ["replay", "reconcile", "drift", "backfill"] as const;

export function NewRunHeader({ kind, children }: { kind: RunKind; children: ReactNode }): ReactNode {
  const tabs = STARTED_HERE.map((other) => ({
    name: KIND_NAMES[other],
    href: other === "replay" ? "/replays/new" : `/runs/new?kind=${other}`,
    current: other === kind,
  }));
  return (
    <div className="space-y-4">
      <PageHeader kind={<Link href="/runs">Runs</Link>} title={`New ${KIND_NAMES[kind].toLowerCase()}`} />
      <Tabs label="Kind of run" tabs={tabs} />
      <p className="max-w-4xl">{children}</p>
    </div>
  );
}

export function FormPart({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactNode {
  return (
    <section
      aria-label={title}
      className="grid grid-cols-1 gap-x-10 gap-y-3 py-5 first:pt-0 lg:grid-cols-[16rem_minmax(0,1fr)]"
    >
      <div>
        <h2 className="font-semibold">{title}</h2>
        <p className="text-soft">{note}</p>
      </div>
      <div className="flex flex-wrap content-start gap-3">{children}</div>
    </section>
  );
}
