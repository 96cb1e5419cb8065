import type { ReactNode } from "react";
import { Badge, type Tone } from "@/app/_ui/badge.tsx";
import { Card, Empty, Figure, Section } from "@/app/_ui/frame.tsx";
import { Id } from "@/app/_ui/link.tsx";
import { LinkedText } from "@/app/_ui/linked-text.tsx";
import { Table } from "@/app/_ui/table.tsx";
import { formatCount, plural, sentenceCase } from "@/lib/core/text/words.ts";
import type { RunDetail } from "@/lib/inspect/lists/run.ts";
import { PREDICTIONS, type Prediction, type ReplayPreview } from "@/lib/runs/records/replay.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { limitOfPreview } from "@/lib/runs/records/wording.ts";
import { FieldChanges } from "../../_parts/field-changes.tsx";

const TONES: Record<Prediction, Tone> = {
  error: "bad",
  unknown: "bad",
  redo: "warn",
  resend: "warn",
  run: "info",
  send: "info",
  write: "info",
  done: "plain",
  sent: "plain",
  history: "plain",
  aside: "warn",
};

function Effects({ verdicts, effects, empty }: ReplayPreview & { empty: string }): ReactNode {
  const rows = (Object.keys(TONES) as Prediction[]).flatMap((verdict) =>
    Object.entries(verdicts).flatMap(([consumer, counts]) =>
      counts[verdict] ? [{ consumer, verdict, count: counts[verdict] }] : [],
    ),
  );
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  return (
    <Card className="divide-y">
      {rows.map(({ consumer, verdict, count }) => {
        const examples = effects.filter((effect) => effect.consumer === consumer && effect.verdict === verdict);
        return (
          <details key={`${consumer} ${verdict}`}>
            <summary className="px-4 py-2.5 -outline-offset-2 marker:text-soft">
              <span className="float-right tabular-nums">{formatCount(count)}</span>
              <span className="mr-2 ml-1 font-medium">{consumer}</span>{" "}
              <Badge tone={TONES[verdict]}>{PREDICTIONS[verdict]}</Badge>
            </summary>
            <ul className="wrap-anywhere space-y-1 px-8 pb-3 font-mono text-xs">
              {examples.map(({ name, objectId }, index) => (
                <li key={index}>
                  <LinkedText text={name.includes(objectId) ? name : `${name} for ${objectId}`} />
                </li>
              ))}
              {count > examples.length && (
                <li className="font-sans text-soft">And {formatCount(count - examples.length)} more.</li>
              )}
            </ul>
          </details>
        );
      })}
    </Card>
  );
}

interface Props {
  run: Run;
  preview: ReplayPreview;
  changes: RunDetail["changes"];
}

export function Preview({ run, preview, changes }: Props): ReactNode {
  const { events, objects, eventsByType, rehearsed, reads, changedObjects } = preview;
  const limit = limitOfPreview(run, preview);
  if (limit && rehearsed === 0) return <Empty>{limit}</Empty>;
  return (
    <>
      <Card className="flex flex-wrap gap-x-10 gap-y-3 p-4">
        <Figure name="Events">{formatCount(events)}</Figure>
        {objects > 0 && <Figure name="Objects with no event">{formatCount(objects)}</Figure>}
        <Figure name="Never received">{formatCount(run.counts.missed ?? 0)}</Figure>
        <Figure name="Objects that would change">{formatCount(changedObjects)}</Figure>
        <Figure name="Stripe reads, about">{formatCount(reads)}</Figure>
      </Card>
      <Section title="What would run" note={limit}>
        <Effects
          {...preview}
          empty={limit ? "Nothing in that part." : "No handler or destination would do anything."}
        />
      </Section>
      <Section
        title="What would change in the mirror"
        note={changedObjects > changes.length && `The first ${plural(changes.length, "object")}.`}
      >
        <Table
          label="Changes"
          rows={changes}
          keyOf={({ objectId }) => objectId}
          empty={
            limit ? "Nothing in the part that was rehearsed." : "Nothing. The objects that were read match the mirror."
          }
          columns={[
            { name: "Object", wraps: true, cell: ({ objectId }) => <Id id={objectId} /> },
            {
              name: "Change",
              wraps: true,
              cell: ({ kind, fields }) => (fields.length > 0 ? <FieldChanges fields={fields} /> : sentenceCase(kind)),
            },
          ]}
        />
      </Section>
      {events > 0 && (
        <Section title="Events by type">
          <Table
            label="Events by type"
            rows={Object.entries(eventsByType).sort(([, a], [, b]) => b - a)}
            keyOf={([type]) => type}
            columns={[
              { name: "Type", wraps: true, cell: ([type]) => type },
              { name: "Events", right: true, cell: ([, count]) => formatCount(count) },
            ]}
          />
        </Section>
      )}
    </>
  );
}
