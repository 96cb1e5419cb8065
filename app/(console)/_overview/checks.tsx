import type { ReactNode } from "react";
import { State } from "@/app/_ui/badge.tsx";
import { Meter } from "@/app/_ui/bar-chart.tsx";
import { Card, Section } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { formatSpan } from "@/lib/core/text/times.ts";
import { formatCount } from "@/lib/core/text/words.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import type { Health } from "@/lib/operations/overview/health.ts";
import type { ScheduledCheck } from "@/lib/runs/records/schedules.ts";
import { outcomeOf } from "../runs/run-table.tsx";

const COLUMNS: Column<ScheduledCheck>[] = [
  { name: "Check", wraps: true, cell: ({ title }) => <span className="font-medium">{title}</span> },
  { name: "Every", from: "sm", cell: ({ everyMinutes }) => formatSpan(everyMinutes * 60_000) },
  {
    name: "Last run",
    cell: ({ lastRun }) =>
      lastRun ? (
        <Link href={pathOfRun(lastRun.id)}>
          <Ago at={lastRun.startedAt} />
        </Link>
      ) : (
        <span className="text-soft">Not yet</span>
      ),
  },
  {
    name: "Outcome",
    from: "sm",
    cell: ({ lastRun }) =>
      lastRun && (lastRun.state === "completed" ? outcomeOf(lastRun) : <State state={lastRun.state} />),
  },
];

function Spending({ name, used, of }: { name: string; used: number; of: number }): ReactNode {
  const share = used / of;
  return (
    <div className="space-y-1.5">
      <p className="flex justify-between gap-3">
        <span className="font-medium">{name}</span>
        <span className="text-soft tabular-nums">
          {formatCount(used)} of {formatCount(of)}
        </span>
      </p>
      <Meter label={name} share={share} fill={share >= 1 ? "bad" : share >= 0.9 ? "warn" : "main"} />
    </div>
  );
}

export function Checks({ checks, budget }: Health): ReactNode {
  return (
    <div className="grid gap-x-3 gap-y-6 lg:grid-cols-[2fr_1fr]">
      <Section title="Scheduled checks">
        <Table label="Scheduled checks" columns={COLUMNS} rows={checks} keyOf={({ name }) => name} />
      </Section>
      <Section title="Stripe reads in 30 days">
        <Card className="space-y-3 p-4">
          <Spending name="All of ours" used={budget.total} of={budget.allocation} />
          <Spending name="Scheduled checks" used={budget.spent} of={budget.limit} />
          <p className="text-soft text-xs">Stripe's allocation is estimated from your charges.</p>
        </Card>
      </Section>
    </div>
  );
}
