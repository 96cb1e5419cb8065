import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Meter } from "@/app/_ui/bar-chart.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Card, Columns, Figure, PageHeader, Section } from "@/app/_ui/frame.tsx";
import { decodedSegment, hrefWith, type PageProps } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Table } from "@/app/_ui/table.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { formatCount, sentenceCase } from "@/lib/core/text/words.ts";
import { readRun } from "@/lib/inspect/lists/run.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { figuresOf } from "@/lib/runs/records/wording.ts";
import { Findings } from "../../drift/findings.tsx";
import { Sides } from "../../drift/sides.tsx";
import { cancelRunAction } from "../actions.ts";
import { nameOfRun } from "../kinds.ts";
import { RunState } from "../run-table.tsx";
import { Confirmation } from "./confirmation.tsx";
import { Preview } from "./preview.tsx";
import { RunDetails } from "./request.tsx";

export const metadata: Metadata = { title: "Run" };

function Progress(run: Run): ReactNode {
  const { state, activity, progress, reads } = run;
  return (
    <Card className="space-y-4 p-4">
      {state === "running" && (
        <div className="space-y-1.5">
          <p className="flex justify-between gap-4 font-medium">
            {activity} <span className="tabular-nums">{Math.floor(progress * 100)}%</span>
          </p>
          <Meter label="Progress" share={progress} />
        </div>
      )}
      <div className="flex flex-wrap gap-x-10 gap-y-3">
        {[...figuresOf(run), ["Stripe reads spent", reads] as const].map(([label, count]) => (
          <Figure key={label} name={label}>
            {formatCount(count)}
          </Figure>
        ))}
      </div>
    </Card>
  );
}

function Remarks({ state, obstacle, gaps, notes }: Run): ReactNode {
  const lines = (sentences: string[]): ReactNode =>
    sentences.map((sentence) => (
      <p key={sentence}>
        <Message text={sentence} />
      </p>
    ));
  return (
    <>
      {obstacle && (
        <Callout tone={state === "failed" ? "bad" : state === "running" ? "warn" : "plain"}>
          {lines([obstacle])}
        </Callout>
      )}
      {gaps.length > 0 && (
        <Callout tone="warn" title="It did not cover everything">
          {lines(gaps)}
        </Callout>
      )}
      {notes.length > 0 && <Callout tone="info">{lines(notes)}</Callout>}
    </>
  );
}

export default async function RunPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const detail = (await readRun(instance, actor, decodedSegment((await params).id))) ?? notFound();
  const { run, findings } = detail;
  const { preview, sides, types } = run.report;
  const engineer = hasRole(actor, "engineer");
  return (
    <>
      <PageHeader
        kind={<Link href="/runs">Runs</Link>}
        title={nameOfRun(run)}
        badge={<RunState {...run} />}
        actions={
          run.state === "running" && (
            <>
              <LiveRefresh seconds={1} />
              {engineer && (
                <ActionForm action={cancelRunAction} values={{ id: run.id }}>
                  <Submit>Cancel run</Submit>
                </ActionForm>
              )}
            </>
          )
        }
      >
        {run.request.window?.text}
      </PageHeader>
      <Remarks {...run} />
      <Columns
        side={
          <>
            {run.dryRun && engineer && <Confirmation {...detail} />}
            <RunDetails {...run} />
          </>
        }
      >
        {preview && run.dryRun && run.state !== "running" ? (
          <Preview run={run} preview={preview} changes={detail.changes} mayAct={engineer} />
        ) : (
          <Progress {...run} />
        )}
        {findings.rows.length > 0 && (
          <Section
            title="Findings"
            actions={
              <Link href={hrefWith("/drift", { run: run.id, state: "all" })}>
                {findings.next ? "See all, repair or export" : "Repair or export"}
              </Link>
            }
          >
            <Findings findings={findings.rows} />
          </Section>
        )}
        {sides && (
          <Section title="Counts on both sides" note="Before any repair.">
            <Sides sides={sides} />
          </Section>
        )}
        {types && (
          <Table
            label="Objects by type"
            rows={Object.entries(types).filter(([, count]) => count > 0)}
            keyOf={([type]) => type}
            columns={[
              { name: "Type", cell: ([type]) => sentenceCase(type) },
              { name: "Objects", right: true, cell: ([, count]) => formatCount(count) },
            ]}
          />
        )}
      </Columns>
    </>
  );
}
