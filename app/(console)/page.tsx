import type { Metadata } from "next";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Problem } from "@/app/_ui/callout.tsx";
import { PageHeader } from "@/app/_ui/frame.tsx";
import { hrefWith, type PageProps } from "@/app/_ui/href.ts";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Segments } from "@/app/_ui/tabs.tsx";
import { choiceParam } from "@/lib/inspect/views/params.ts";
import { RANGES, type Range } from "@/lib/operations/metrics/overview.ts";
import { readHealth } from "@/lib/operations/overview/health.ts";
import { Charts } from "./_overview/charts.tsx";
import { Checks } from "./_overview/checks.tsx";
import { Concerns } from "./_overview/concerns.tsx";
import { SetUp } from "./_overview/set-up.tsx";
import { Holds } from "./_parts/holds.tsx";

export const metadata: Metadata = { title: "Overview" };

const RANGE_NAMES = Object.keys(RANGES) as Range[];

export default async function OverviewPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const params = await searchParams;
  const { value: range = "24h", problem } = await attempt(() => choiceParam(params, "range", RANGE_NAMES));
  const health = await readHealth(instance, actor, range);
  if (health.isNew) {
    return (
      <>
        <PageHeader title="Set up Hookledger" actions={<LiveRefresh />}>
          No event has arrived yet. This page becomes the overview with the first one.
        </PageHeader>
        <Holds status={health.status} actor={actor} />
        <Concerns {...health} />
        <SetUp health={health} actor={actor} />
      </>
    );
  }
  const tabs = RANGE_NAMES.map((name) => ({ name, href: hrefWith("/", { range: name }), current: name === range }));
  return (
    <>
      <PageHeader
        title="Overview"
        actions={
          <>
            <LiveRefresh seconds={10} />
            <Segments label="Time" tabs={tabs} />
          </>
        }
      />
      {problem && <Problem>{problem}</Problem>}
      <Holds status={health.status} actor={actor} />
      <Concerns {...health} />
      <SetUp health={health} actor={actor} />
      <Charts {...health} />
      <Checks {...health} />
    </>
  );
}
