import type { ReactNode } from "react";
import { State } from "@/app/_ui/badge.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { formatCount, plural } from "@/lib/core/text/words.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { nameOfRun } from "./kinds.ts";

/** What a run came to, in a few words. */
export function outcomeOf({ kind, state, dryRun, counts, progress }: Run): string {
  if (state === "running") return `${Math.floor(progress * 100)}% done`;
  const {
    missed = 0,
    recovered = 0,
    findings = 0,
    repaired = 0,
    open = 0,
    objects = 0,
    selected = 0,
    replayed = 0,
  } = counts;
  const outcomes = {
    reconcile: recovered > 0 ? `${plural(recovered, "event")} recovered` : `${plural(missed, "event")} missed`,
    drift: `${plural(findings, "finding")}${repaired > 0 ? `, ${formatCount(repaired)} repaired` : ""}`,
    backfill: `${plural(objects, "object")} read`,
    repair: `${formatCount(repaired)} repaired${open > 0 ? `, ${formatCount(open)} still open` : ""}`,
    replay: dryRun ? `${formatCount(selected)} selected` : `${formatCount(replayed)} replayed`,
  };
  return state === "completed" ? outcomes[kind] : `${outcomes[kind]} in what it covered`;
}

const COLUMNS: Column<Run>[] = [
  { name: "State", cell: ({ state }) => <State state={state} /> },
  {
    name: "Run",
    wraps: true,
    cell: (run) => (
      <>
        <Link href={pathOfRun(run.id)} className="font-medium hover:text-accent hover:underline">
          {nameOfRun(run)}
        </Link>
        {!run.dryRun && run.schedule !== "drift" && <span className="ml-2 text-soft">{run.reason}</span>}
      </>
    ),
  },
  { name: "Outcome", from: "sm", cell: outcomeOf },
  { name: "Started by", from: "xl", cell: ({ startedBy }) => startedBy },
  { name: "Reads", from: "xl", right: true, cell: ({ reads }) => formatCount(reads) },
  { name: "Started (UTC)", from: "lg", right: true, cell: ({ startedAt }) => <Time at={startedAt} bare /> },
];

export function RunTable({ runs, empty }: { runs: Run[]; empty: string }): ReactNode {
  return <Table label="Runs" columns={COLUMNS} rows={runs} keyOf={({ id }) => id} empty={empty} />;
}
