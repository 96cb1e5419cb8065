import { Code, GitCompareArrows, History, type LucideIcon, Pencil, User, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, State, TONES, type Tone, toneOf } from "@/app/_ui/badge.tsx";
import { Empty } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { formatTime } from "@/lib/core/text/times.ts";
import { howOften, sentenceCase } from "@/lib/core/text/words.ts";
import type { TimelineEntry } from "@/lib/inspect/timeline/timeline.ts";
import { pathOfEvent, pathOfRun } from "@/lib/inspect/views/paths.ts";
import { FINDING_KINDS } from "@/lib/runs/records/finding.ts";
import { textAt } from "@/lib/stripe/object.ts";
import { type ObjectRef, refOf } from "@/lib/stripe/object-ref.ts";
import { FieldChanges } from "../../_parts/field-changes.tsx";
import { ObjectLink } from "../../_parts/object-link.tsx";
import { Cause, TaskBody } from "../../_parts/task.tsx";
import { FindingBody } from "../../drift/findings.tsx";

interface Look {
  icon: LucideIcon;
  tone: Tone;
  title: ReactNode;
  object?: ObjectRef;
  marks?: ReactNode;
  body?: ReactNode;
}

/** Beyond this, the time at which Stripe made an event is worth saying too. */
const LATE_MS = 5 * 60_000;

function eventLook(entry: Extract<TimelineEntry, { kind: "event" }>): Look {
  const { eventId, type, state, source, object, created, deliveries, at } = entry;
  const again = deliveries.filter(({ duplicate }) => duplicate);
  const notes = [
    at.getTime() - created.getTime() > LATE_MS && `Happened ${formatTime(created, at)}.`,
    again.length > 0 &&
      `Delivered ${howOften(again.length + Number(source === "webhook"))}, last at ${formatTime(again.at(-1)?.receivedAt ?? at, at, { seconds: true })}.`,
  ].filter(Boolean);
  return {
    icon: Zap,
    tone: state === "processed" ? "plain" : toneOf(state),
    title: (
      <Link href={pathOfEvent(eventId)} className="hover:text-accent hover:underline">
        {type}
      </Link>
    ),
    object: object.type === "event" ? undefined : object,
    marks: (
      <>
        {state !== "processed" && <State state={state} />}
        {source === "reconcile" && <Badge tone="info">Recovered</Badge>}
      </>
    ),
    body: notes.length > 0 && <p className="text-soft">{notes.join(" ")}</p>,
  };
}

const CHANGES: Record<string, string> = { created: "first seen", updated: "changed", deleted: "deleted" };

function lookOf(entry: TimelineEntry): Look {
  switch (entry.kind) {
    case "event":
      return eventLook(entry);
    case "change":
      return {
        icon: Pencil,
        tone: entry.leftTerminal ? "warn" : "info",
        title: `${sentenceCase(entry.object.type)} ${CHANGES[entry.change]}`,
        object: entry.object,
        marks: (
          <>
            {entry.leftTerminal && <Badge tone="warn">Left a final status</Badge>}
            <Cause {...entry} />
          </>
        ),
        body: <FieldChanges fields={entry.fields} />,
      };
    case "task":
      return {
        icon: Code,
        tone: toneOf(entry.task.state),
        title: entry.task.consumer,
        object: entry.task.object,
        marks: (
          <>
            {entry.task.state !== "done" && <State state={entry.task.state} />}
            {entry.task.kind === "correction" && <Badge>Correction</Badge>}
            <Cause {...entry.task} />
          </>
        ),
        body: <TaskBody task={entry.task} />,
      };
    case "finding":
      return {
        icon: GitCompareArrows,
        tone: toneOf(entry.finding.state),
        title: `Finding: ${FINDING_KINDS[entry.finding.kind]}`,
        object: refOf(entry.finding.objectKey),
        marks: (
          <>
            <Badge>{entry.finding.check}</Badge>
            <State state={entry.finding.state} />
          </>
        ),
        body: <FindingBody {...entry.finding} />,
      };
    case "replay":
      return {
        icon: History,
        tone: "info",
        title: <Link href={pathOfRun(entry.runId)}>Replay by {entry.startedBy}</Link>,
        marks: <State state={entry.state} />,
        body: entry.reason,
      };
    case "action":
      return {
        icon: User,
        tone: "plain",
        title: `${entry.action === "object.check" ? "Checked against Stripe" : sentenceCase(entry.action)} by ${entry.actor}`,
        body: textAt(entry.details, "reason"),
      };
  }
}

export function Timeline({ entries, causes }: { entries: TimelineEntry[]; causes: string[] }): ReactNode {
  if (entries.length === 0) return <Empty>Nothing here, or it is past retention.</Empty>;
  return (
    <ol className="pt-1">
      {entries.map((entry) => {
        const { icon: Icon, tone, title, object, marks, body } = lookOf(entry);
        return (
          <li
            key={entry.id}
            className="relative flex gap-3 pb-3.5 before:absolute before:inset-y-0 before:left-3 before:border-line before:border-l last:before:hidden"
          >
            <span
              className={`relative grid size-6 shrink-0 place-items-center rounded-full ring-3 ring-page ${TONES[tone]}`}
            >
              <Icon className="size-3" />
            </span>
            <div className="min-w-0 flex-1 space-y-1 pt-0.5">
              <div className="flex items-baseline justify-between gap-x-4 max-sm:flex-col">
                <div className="flex min-w-0 max-w-full flex-wrap items-baseline gap-x-2">
                  <span className="wrap-anywhere font-medium">{title}</span>
                  {object && <ObjectLink object={object} />}
                  {marks}
                  {entry.kind === "event" && causes.includes(entry.eventId) && (
                    <Badge tone="info">Caused the answer</Badge>
                  )}
                </div>
                <span className="text-soft text-xs">
                  <Time at={entry.at} />
                </span>
              </div>
              {body}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
