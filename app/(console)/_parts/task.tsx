import type { ReactNode } from "react";
import { Badge, State } from "@/app/_ui/badge.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { LinkedText } from "@/app/_ui/linked-text.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Ago, Time } from "@/app/_ui/time.tsx";
import { formatDuration } from "@/lib/core/text/times.ts";
import { plural, sentenceCase, shortened } from "@/lib/core/text/words.ts";
import type { AttemptRow, TaskRow } from "@/lib/inspect/lists/tasks.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";

export function Stack({ text }: { text: string }): ReactNode {
  return (
    <details>
      <summary className="w-fit text-soft text-xs">Stack</summary>
      <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs leading-5">{text}</pre>
    </details>
  );
}

const ATTEMPT_COLUMNS: Column<AttemptRow>[] = [
  { name: "Started (UTC)", cell: ({ startedAt }) => <Time at={startedAt} bare /> },
  { name: "Outcome", cell: ({ outcome }) => <State state={outcome} /> },
  {
    name: "Message",
    wraps: true,
    cell: ({ message, stack, inngestRunId }) => (
      <>
        {message}
        {stack && <Stack text={stack} />}
        {inngestRunId && <div className="text-soft text-xs">Inngest run {inngestRunId}</div>}
      </>
    ),
  },
  { name: "Release", from: "lg", cell: ({ release }) => release && shortened(release, 14) },
  {
    name: "Took",
    right: true,
    from: "sm",
    cell: ({ durationMs }) => durationMs !== null && formatDuration(durationMs),
  },
];

export function Attempts({ attempts }: { attempts: AttemptRow[] }): ReactNode {
  return <Table label="Attempts" columns={ATTEMPT_COLUMNS} rows={attempts} keyOf={({ id }) => id} />;
}

/** Why something was done, unless it was simply a delivery. */
export function Cause({ cause, runId }: { cause: string; runId: string | null }): ReactNode {
  if (cause === "webhook" || cause === "related") return null;
  const badge = <Badge>{sentenceCase(cause)}</Badge>;
  return runId ? (
    <Link href={pathOfRun(runId)} title="Open the run" className="hover:brightness-95">
      {badge}
    </Link>
  ) : (
    badge
  );
}

/** What a task said, did and will do next. */
export function TaskBody({ task, open }: { task: TaskRow; open?: boolean }): ReactNode {
  const { state, result, error, nextAttemptAt, attempts, effects } = task;
  const smooth = attempts.length === 1 && state === "done";
  return (
    <div className="wrap-anywhere space-y-1">
      {result && (
        <p>
          <LinkedText text={result} />
        </p>
      )}
      {error && state !== "done" && <p className="text-bad">{error}</p>}
      {error && nextAttemptAt && (
        <p className="text-soft">
          Next retry at <Time at={nextAttemptAt} /> (<Ago at={nextAttemptAt} />)
        </p>
      )}
      {effects.map((effect) => (
        <p key={effect.key} className="text-soft">
          Effect <code className="text-xs">{effect.key}</code>: {effect.state}
          {effect.result && (
            <>
              , giving <code className="text-xs">{shortened(effect.result, 120)}</code>
            </>
          )}
        </p>
      ))}
      {attempts.length > 0 && (open || !smooth) && (
        <details open={open && !smooth} className="open:space-y-2">
          <summary className="w-fit text-soft">{plural(attempts.length, "attempt")}</summary>
          <Attempts attempts={attempts} />
        </details>
      )}
    </div>
  );
}
