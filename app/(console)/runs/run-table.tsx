import type { ReactNode } from "react";
import { Badge, State } from "@/app/_ui/badge.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { formatCount, plural } from "@/lib/core/text/words.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { nameOfRun } from "./kinds.ts";

/** What a run came to, in a few words. */
export function outcomeOf({ kind, state, dryRun, counts, progress, obstacle }: Run): string {
  if (state === "running") return obstacle ?? `${Math.floor(progress * 100)}% done`;
  const { missed, recovered, findings, repaired, open, objects, selected, queued, replayed } = counts;
  const said = (count: number | undefined, word: string): string | false =>
    count !== undefined && `${formatCount(count)} ${word}`;
  const stillOpen = kind === "repair" ? "left open" : "still open";
  const parts = {
    reconcile: [
      recovered
        ? `${plural(recovered, "event")} recovered`
        : missed !== undefined && `${plural(missed, "event")} missed`,
    ],
    drift: [
      findings !== undefined && plural(findings, "finding"),
      said(repaired || undefined, "repaired"),
      said(open || undefined, stillOpen),
    ],
    backfill: [objects !== undefined && `${plural(objects, "object")} read`],
    repair: [said(repaired, "repaired"), said(open || undefined, stillOpen)],
    replay: [
      dryRun
        ? said(selected, "selected")
        : said(replayed, replayed === selected ? "replayed" : `of ${formatCount(selected ?? 0)} replayed`) ||
          said(queued, "queued"),
    ],
  };
  const outcome = parts[kind].filter(Boolean).join(", ");
  if (!outcome) return "Nothing was counted";
  return state === "completed" || kind === "replay" ? outcome : `${outcome} in what it covered`;
}

/** A run that something holds up is not called running. */
export function RunState({ state, obstacle }: Run): ReactNode {
  return state === "running" && obstacle ? <Badge tone="warn">Waiting</Badge> : <State state={state} />;
}

const COLUMNS: Column<Run>[] = [
  { name: "State", cell: (run) => <RunState {...run} /> },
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
  { name: "Outcome", from: "sm", wraps: true, cell: (run) => <Message text={outcomeOf(run)} /> },
  { name: "Started by", from: "xl", cell: ({ startedBy }) => startedBy },
  { name: "Reads", from: "xl", right: true, cell: ({ reads }) => formatCount(reads) },
  { name: "Started (UTC)", from: "lg", right: true, cell: ({ startedAt }) => <Time at={startedAt} bare /> },
];

export function RunTable({ runs, empty }: { runs: Run[]; empty: string }): ReactNode {
  return <Table label="Runs" columns={COLUMNS} rows={runs} keyOf={({ id }) => id} empty={empty} />;
}
