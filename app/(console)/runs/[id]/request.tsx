import type { ReactNode } from "react";
import { Badge } from "@/app/_ui/badge.tsx";
import { Details, Section } from "@/app/_ui/frame.tsx";
import { hrefWith } from "@/app/_ui/href.ts";
import { Id, Link } from "@/app/_ui/link.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { formatDuration } from "@/lib/core/text/times.ts";
import { capitalised } from "@/lib/core/text/words.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { choicesOf } from "@/lib/runs/records/wording.ts";

export function RunDetails({
  id,
  request,
  reason,
  dryRun,
  startedBy,
  startedAt,
  finishedAt,
  previewId,
}: Run): ReactNode {
  const { window, types, checks, selection = {} } = request;
  const choices = choicesOf(selection).map((name) => (
    <Badge key={name} tone="warn">
      {capitalised(name)}
    </Badge>
  ));
  return (
    <Section title="Details">
      <Details
        rows={[
          ["Reason", !dryRun && reason],
          ["Window", window && selection.by === "attempted" && "By when events were attempted"],
          ["Event", selection.eventId && <Id id={selection.eventId} />],
          ["Object", selection.objectId && <Id id={selection.objectId} />],
          [
            "Failures",
            selection.failureGroup && (
              <Link href={hrefWith("/failures", { group: selection.failureGroup })}>One group</Link>
            ),
          ],
          ["Tasks", selection.held && "The held ones"],
          ["Types", (selection.types ?? types)?.join(", ")],
          ["States", selection.states?.join(", ")],
          ["Release", selection.release],
          ["Runs only", selection.consumers?.join(", ")],
          ["Your checks", checks?.join(", ")],
          ["Choices", choices.length > 0 && <span className="flex flex-wrap gap-1">{choices}</span>],
          ["Dry run", previewId && <Id id={previewId} href={pathOfRun(previewId)} />],
          ["Started by", startedBy],
          ["Started", <Time key="started" at={startedAt} />],
          ["Took", finishedAt && formatDuration(finishedAt.getTime() - startedAt.getTime())],
          [
            "Id",
            <code key="id" className="select-all text-xs">
              {id}
            </code>,
          ],
        ]}
      />
    </Section>
  );
}
