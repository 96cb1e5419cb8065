import type { Metadata } from "next";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Problem } from "@/app/_ui/callout.tsx";
import { PageHeader } from "@/app/_ui/frame.tsx";
import { hrefWith, type PageProps, shown } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Pager } from "@/app/_ui/pager.tsx";
import { Segments, Tabs } from "@/app/_ui/tabs.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { masked } from "@/lib/inspect/views/mask.ts";
import { choiceParam, textParam } from "@/lib/inspect/views/params.ts";
import { listRuns } from "@/lib/runs/records/read.ts";
import { RUN_KINDS, RUN_STATES } from "@/lib/runs/records/run.ts";
import { KIND_NAMES } from "./kinds.ts";
import { RunTable } from "./run-table.tsx";

export const metadata: Metadata = { title: "Runs" };

const PATH = "/runs";

export default async function RunsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const params = await searchParams;
  const { value: page, problem } = await attempt(() => {
    const by = choiceParam(params, "by", ["people", "schedule"]);
    return listRuns(instance.db, actor, {
      kind: choiceParam(params, "kind", RUN_KINDS),
      state: choiceParam(params, "state", RUN_STATES),
      scheduled: by && by === "schedule",
      after: textParam(params, "after"),
    });
  });
  const tabs = (name: string, titles: Record<string, string>): Parameters<typeof Tabs>[0]["tabs"] =>
    Object.entries(titles).map(([value, title]) => ({
      name: title,
      href: hrefWith(PATH, params, { [name]: value }),
      current: shown(params, name) === value,
    }));
  return (
    <>
      <PageHeader
        title="Runs"
        actions={
          <>
            {!params.after && <LiveRefresh />}
            {hasRole(actor, "engineer") && (
              <Link href="/replays/new" className="button button-primary">
                New run
              </Link>
            )}
          </>
        }
      />
      <div className="space-y-4">
        <Tabs label="Kind" tabs={tabs("kind", { "": "All", ...KIND_NAMES })} />
        <Segments
          label="Started by"
          tabs={tabs("by", { "": "All", people: "Started by people", schedule: "Scheduled" })}
        />
        {page ? (
          <>
            <RunTable runs={masked(page.rows)} empty="No run matches." />
            <Pager path={PATH} params={params} page={{ older: page.next }} />
          </>
        ) : (
          <Problem>{problem}</Problem>
        )}
      </div>
    </>
  );
}
