import type { ReactNode } from "react";
import { Card, Empty, Figure, Section } from "@/app/_ui/frame.tsx";
import { Id } from "@/app/_ui/link.tsx";
import { Table } from "@/app/_ui/table.tsx";
import { formatCount, plural, sentenceCase } from "@/lib/core/text/words.ts";
import type { RunDetail } from "@/lib/inspect/lists/run.ts";
import type { ReplayPreview } from "@/lib/runs/records/replay.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { limitOfPreview } from "@/lib/runs/records/wording.ts";
import { FieldChanges } from "../../_parts/field-changes.tsx";
import { Effects } from "./effects.tsx";

interface Props {
  run: Run;
  preview: ReplayPreview;
  changes: RunDetail["changes"];
  mayAct: boolean;
}

export function Preview({ run, preview, changes, mayAct }: Props): ReactNode {
  const { events, objects, eventsByType, rehearsed, reads, changedObjects } = preview;
  const limit = limitOfPreview(run, preview);
  if (limit && rehearsed === 0) return <Empty>{limit}</Empty>;
  return (
    <>
      <Card className="flex flex-wrap gap-x-10 gap-y-3 p-4">
        {run.kind === "replay" && <Figure name="Events">{formatCount(events)}</Figure>}
        {objects > 0 && <Figure name={events > 0 ? "Objects with no event" : "Objects"}>{formatCount(objects)}</Figure>}
        {run.counts.missed !== undefined && <Figure name="Never received">{formatCount(run.counts.missed)}</Figure>}
        <Figure name="Objects that would change">{formatCount(changedObjects)}</Figure>
        <Figure name="Stripe reads, about">{formatCount(reads)}</Figure>
      </Card>
      <Section title="What would run" note={limit}>
        <Effects
          run={run}
          preview={preview}
          mayAct={mayAct}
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
