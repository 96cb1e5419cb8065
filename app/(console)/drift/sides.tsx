import type { ReactNode } from "react";
import { Badge } from "@/app/_ui/badge.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { formatCount, inWords, sentenceCase } from "@/lib/core/text/words.ts";
import type { RunReport } from "@/lib/runs/records/run.ts";

type Counts = { stripe: number; mirror: number };
type Row = [type: string, byStatus: [status: string, counts: Counts][]];

function total([, byStatus]: Row, side: keyof Counts): string {
  return formatCount(byStatus.reduce((sum, [, counts]) => sum + counts[side], 0));
}

function Statuses([, byStatus]: Row): ReactNode {
  return (
    <span className="flex flex-wrap items-baseline gap-x-3 gap-y-1 text-soft">
      {byStatus.map(([status, { stripe, mirror }]) =>
        stripe === mirror ? (
          status && <span key={status}>{`${formatCount(stripe)} ${inWords(status)}`}</span>
        ) : (
          <Badge key={status} tone="warn">
            {`${status ? `${sentenceCase(status)}: ` : ""}${formatCount(stripe)} in Stripe, ${formatCount(mirror)} here`}
          </Badge>
        ),
      )}
    </span>
  );
}

const COLUMNS: Column<Row>[] = [
  { name: "Type", cell: ([type]) => <span className="font-medium">{sentenceCase(type)}</span> },
  { name: "Stripe", right: true, cell: (row) => total(row, "stripe") },
  { name: "Mirror", right: true, cell: (row) => total(row, "mirror") },
  { name: "By status", wraps: true, cell: Statuses },
];

/** A scan's counts in Stripe and in the mirror. Types that disagree come first. */
export function Sides({ sides }: { sides: NonNullable<RunReport["sides"]> }): ReactNode {
  const differs = ([, byStatus]: Row): number => Number(byStatus.some(([, { stripe, mirror }]) => stripe !== mirror));
  const rows = Object.entries(sides)
    .map(([type, byStatus]): Row => [type, Object.entries(byStatus)])
    .filter(([, byStatus]) => byStatus.some(([, { stripe, mirror }]) => stripe + mirror > 0))
    .sort((a, b) => differs(b) - differs(a) || a[0].localeCompare(b[0]));
  return (
    <Table
      label="Counts on both sides"
      columns={COLUMNS}
      rows={rows}
      keyOf={([type]) => type}
      empty="Neither side has an object."
    />
  );
}
