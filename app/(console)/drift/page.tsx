import type { Metadata } from "next";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Callout, Problem } from "@/app/_ui/callout.tsx";
import { Empty, PageHeader, Section } from "@/app/_ui/frame.tsx";
import { hrefWith, type PageProps, shown } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { Pager } from "@/app/_ui/pager.tsx";
import { Segments, Tabs } from "@/app/_ui/tabs.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { distinct } from "@/lib/core/collections.ts";
import { formatCount, sentenceCase } from "@/lib/core/text/words.ts";
import { type Drift, parseFindingFilter, readDrift } from "@/lib/inspect/lists/findings.ts";
import { type Params, textParam } from "@/lib/inspect/views/params.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import { FINDING_STATES } from "@/lib/runs/records/finding.ts";
import { ExportLink } from "../_parts/export-link.tsx";
import { RunTable } from "../runs/run-table.tsx";
import { BulkForm, Findings } from "./findings.tsx";
import { Sides } from "./sides.tsx";

export const metadata: Metadata = { title: "Drift" };

const PATH = "/drift";

function FindingList({ drift, params, mayAct }: { drift: Drift; params: Params; mayAct: boolean }): ReactNode {
  const { filter, findings, counts } = drift;
  const count = (state: string): number =>
    counts
      .filter((group) => [group.state, "all"].includes(state) && group.check === (filter.check ?? group.check))
      .reduce((sum, group) => sum + group.count, 0);
  const checks = distinct([...counts.map(({ check }) => check), filter.check]);
  return (
    <div className="space-y-4">
      <Tabs
        label="State"
        tabs={[...FINDING_STATES, "all"].map((state) => ({
          name: sentenceCase(state),
          href: hrefWith(PATH, params, { state }),
          current: state === (filter.state ?? "all"),
          count: formatCount(count(state)),
        }))}
      />
      {(checks.length > 1 || filter.check) && (
        <Segments
          label="Check"
          tabs={["", ...checks].map((check) => ({
            name: check || "All checks",
            href: hrefWith(PATH, params, { check }),
            current: shown(params, "check") === check,
          }))}
        />
      )}
      {mayAct && findings.rows.some(({ state }) => state === "open") && (
        <BulkForm shown={{ ...drift.shown, count: count("open") }} filter={hrefWith("", params)} />
      )}
      {findings.rows.length > 0 ? (
        <Findings findings={findings.rows} shown={mayAct ? drift.shown : undefined} />
      ) : (
        <Empty>{drift.scans.length > 0 ? `No ${filter.state ?? ""} finding.` : "No drift scan has run yet."}</Empty>
      )}
      <Pager path={PATH} params={params} page={{ older: findings.next }} />
    </div>
  );
}

export default async function DriftPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const params = await searchParams;
  const { value: drift, problem } = await attempt(() =>
    readDrift(instance.db, actor, parseFindingFilter(params), textParam(params, "after")),
  );
  const engineer = hasRole(actor, "engineer");
  const latest = drift?.scans.find(({ state, report }) => state !== "running" && report.sides);
  const runId = drift?.filter.runId;
  return (
    <>
      <PageHeader
        title="Drift"
        actions={
          <>
            <ExportLink href={hrefWith(`${PATH}/export`, params)} />
            {engineer && (
              <Link href="/runs/new?kind=drift" className="button">
                Scan now…
              </Link>
            )}
          </>
        }
      >
        Where the mirror, or one of your own tables, disagrees with Stripe.
      </PageHeader>
      {runId && (
        <Callout tone="info" action={<Link href={PATH}>Show all that are open</Link>}>
          <p>
            Only the findings of <Link href={pathOfRun(runId)}>one run</Link>.
          </p>
        </Callout>
      )}
      {drift ? <FindingList drift={drift} params={params} mayAct={engineer} /> : <Problem>{problem}</Problem>}
      {!runId && latest?.report.sides && (
        <Section
          title="Counts on both sides"
          note={
            <>
              From <Link href={pathOfRun(latest.id)}>the latest scan</Link>, <Ago at={latest.startedAt} />, before its
              repairs.
              {latest.state !== "completed" && " It did not cover everything."}
            </>
          }
        >
          <Sides sides={latest.report.sides} />
        </Section>
      )}
      {drift && (
        <Section title="Reports" actions={<Link href="/runs?kind=drift">All scans</Link>}>
          <RunTable runs={drift.scans} empty="No drift scan has run yet, so nothing has been compared." />
        </Section>
      )}
    </>
  );
}
