import type { Metadata } from "next";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Badge, State } from "@/app/_ui/badge.tsx";
import { Problem } from "@/app/_ui/callout.tsx";
import { PageHeader } from "@/app/_ui/frame.tsx";
import { hrefWith, type PageProps } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Pager } from "@/app/_ui/pager.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Tabs } from "@/app/_ui/tabs.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { formatDuration } from "@/lib/core/text/times.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { parseEventFilter } from "@/lib/inspect/lists/event-filter.ts";
import { countEvents, type EventRow, eventActivity, filterChoices, listEvents } from "@/lib/inspect/lists/events.ts";
import { parsePaging } from "@/lib/inspect/views/paging.ts";
import { pathOfEvent } from "@/lib/inspect/views/paths.ts";
import { EVENT_STATES } from "@/lib/pipeline/ledger/settle.ts";
import { ActivityChart, cappedInWords } from "../_parts/activity-chart.tsx";
import { EventFilters } from "../_parts/event-filters.tsx";
import { ExportLink } from "../_parts/export-link.tsx";
import { EventObjectLink } from "../_parts/object-link.tsx";
import { withFixedWindow } from "../_parts/time-filter.tsx";

export const metadata: Metadata = { title: "Events" };

const PATH = "/events";

const COLUMNS: Column<EventRow>[] = [
  { name: "State", cell: ({ state }) => <State state={state} /> },
  {
    name: "Event",
    wraps: true,
    cell: ({ id, type, source, deliveries }) => (
      <span className="flex flex-wrap items-baseline gap-x-2">
        <Link href={pathOfEvent(id)} className="font-medium hover:text-accent hover:underline">
          {type}
        </Link>
        {source === "reconcile" && <Badge tone="info">Recovered</Badge>}
        {deliveries > 1 && <Badge>Delivered {deliveries}×</Badge>}
      </span>
    ),
  },
  { name: "Object", from: "lg", cell: (event) => <EventObjectLink event={event} /> },
  {
    name: "Took",
    from: "xl",
    right: true,
    cell: ({ receivedAt, processedAt }) =>
      processedAt && <span className="text-soft">{formatDuration(processedAt.getTime() - receivedAt.getTime())}</span>,
  },
  { name: "Received (UTC)", from: "sm", right: true, cell: ({ receivedAt }) => <Time at={receivedAt} bare /> },
];

export default async function EventsPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const params = await searchParams;
  const [choices, { value, problem }] = await Promise.all([
    filterChoices(instance.db, actor),
    attempt(() => {
      const [filter, paging] = [parseEventFilter(params, instance.now()), parsePaging(params)];
      return Promise.all([
        filter,
        listEvents(instance.db, actor, filter, paging),
        countEvents(instance.db, actor, filter),
        eventActivity(instance, actor, filter),
      ]);
    }),
  ]);
  const filters = <EventFilters path={PATH} params={params} tab="state" choices={choices} />;
  if (!value) {
    return (
      <>
        <PageHeader title="Events" />
        {filters}
        <Problem>{problem}</Problem>
      </>
    );
  }

  const [filter, page, counts, activity] = value;
  const fixed = withFixedWindow(params, filter, instance.now());
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  const { from, to, type, state, object } = params;
  return (
    <>
      <PageHeader
        title="Events"
        actions={
          <>
            {!page.newer && <LiveRefresh />}
            <ExportLink href={hrefWith(`${PATH}/export`, fixed)} />
            {hasRole(actor, "engineer") && (
              <Link href={hrefWith("/replays/new", { from, to, type, state, object })} className="button">
                Replay…
              </Link>
            )}
          </>
        }
      />
      <div className="space-y-4">
        <Tabs
          label="State"
          tabs={[undefined, ...EVENT_STATES].map((state) => ({
            name: state ? sentenceCase(state) : "All",
            href: hrefWith(PATH, params, { state }),
            current: filter.state === state,
            count: cappedInWords(state ? counts[state] : total),
          }))}
        />
        {filters}
        <ActivityChart
          path={PATH}
          params={params}
          span={filter}
          activity={activity}
          series={[
            { name: "Processed", fill: "main", kinds: ["processed"] },
            { name: "Ignored", fill: "quiet", kinds: ["ignored"] },
            { name: "Pending or retrying", fill: "warn", kinds: ["pending", "retrying"] },
            { name: "Dead", fill: "bad", kinds: ["dead"] },
          ]}
        />
        <Table label="Events" columns={COLUMNS} rows={page.rows} keyOf={({ id }) => id} empty="No event matches." />
        <Pager path={PATH} params={params} fixed={fixed} page={page} />
      </div>
    </>
  );
}
