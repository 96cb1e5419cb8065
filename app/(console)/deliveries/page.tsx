import type { Metadata } from "next";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Badge, State } from "@/app/_ui/badge.tsx";
import { Problem } from "@/app/_ui/callout.tsx";
import { PageHeader, Section } from "@/app/_ui/frame.tsx";
import { hrefWith, type PageProps } from "@/app/_ui/href.ts";
import { Id } from "@/app/_ui/link.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Pager } from "@/app/_ui/pager.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Tabs } from "@/app/_ui/tabs.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { formatTime } from "@/lib/core/text/times.ts";
import { formatCount } from "@/lib/core/text/words.ts";
import {
  countDeliveries,
  type DeliveryRow,
  deliveryActivity,
  listDeliveries,
  listRejections,
  parseDeliveryFilter,
  type Rejections,
} from "@/lib/inspect/lists/deliveries.ts";
import { filterChoices } from "@/lib/inspect/lists/events.ts";
import { parsePaging } from "@/lib/inspect/views/paging.ts";
import { pathOfEvent } from "@/lib/inspect/views/paths.ts";
import { ActivityChart, cappedInWords } from "../_parts/activity-chart.tsx";
import { EventFilters } from "../_parts/event-filters.tsx";
import { ExportLink } from "../_parts/export-link.tsx";
import { withFixedWindow } from "../_parts/time-filter.tsx";

export const metadata: Metadata = { title: "Deliveries" };

const PATH = "/deliveries";

const COLUMNS: Column<DeliveryRow>[] = [
  {
    name: "Delivery",
    cell: ({ duplicate }) => (duplicate ? <Badge>Duplicate</Badge> : <Badge tone="good">Stored</Badge>),
  },
  { name: "Type", from: "lg", cell: ({ type }) => <span className="font-medium">{type}</span> },
  { name: "Event", wraps: true, cell: ({ eventId }) => <Id id={eventId} href={pathOfEvent(eventId)} /> },
  { name: "Event's state", from: "xl", cell: ({ state }) => <State state={state} /> },
  {
    name: "Signed with",
    from: "xl",
    cell: ({ signedWith }) => <code className="text-soft text-xs">{signedWith}</code>,
  },
  { name: "Received (UTC)", from: "sm", right: true, cell: ({ receivedAt }) => <Time at={receivedAt} bare /> },
];

const REJECTION_COLUMNS: Column<Rejections>[] = [
  { name: "Answer", cell: ({ status }) => <Badge tone={status >= 500 ? "bad" : "warn"}>{status}</Badge> },
  {
    name: "Reason and likely fix",
    wraps: true,
    cell: ({ meaning, mend }) => (
      <>
        <div className="font-medium">{meaning}</div>
        <div className="text-soft">{mend}</div>
      </>
    ),
  },
  { name: "Requests", right: true, cell: ({ count }) => formatCount(count) },
  { name: "Last seen", from: "sm", right: true, cell: ({ lastAt }) => formatTime(lastAt, new Date()) },
];

export default async function DeliveriesPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const params = await searchParams;
  const [choices, { value, problem }] = await Promise.all([
    filterChoices(instance.db, actor),
    attempt(() => {
      const [filter, paging] = [parseDeliveryFilter(params, instance.now()), parsePaging(params, "number")];
      return Promise.all([
        filter,
        listDeliveries(instance.db, actor, filter, paging),
        countDeliveries(instance.db, actor, filter),
        deliveryActivity(instance, actor, filter),
        listRejections(instance.db, actor, filter),
      ]);
    }),
  ]);
  const filters = <EventFilters path={PATH} params={params} tab="show" choices={choices} />;
  if (!value) {
    return (
      <>
        <PageHeader title="Deliveries" />
        {filters}
        <Problem>{problem}</Problem>
      </>
    );
  }

  const [filter, page, counts, activity, rejections] = value;
  const fixed = withFixedWindow(params, filter, instance.now());
  const tabs = [
    { name: "All", show: undefined, count: cappedInWords(counts.first + counts.duplicate) },
    { name: "First", show: "first", count: cappedInWords(counts.first) },
    { name: "Duplicates", show: "duplicate", count: cappedInWords(counts.duplicate, counts.duplicateLimit) },
  ];
  return (
    <>
      <PageHeader
        title="Deliveries"
        actions={
          <>
            {!page.newer && <LiveRefresh />}
            <ExportLink href={hrefWith(`${PATH}/export`, fixed)} />
          </>
        }
      />
      <div className="space-y-4">
        <Tabs
          label="Kind"
          tabs={tabs.map(({ name, show, count }) => ({
            name,
            href: hrefWith(PATH, params, { show }),
            current: filter.show === show,
            count,
          }))}
        />
        {filters}
        <ActivityChart
          path={PATH}
          params={params}
          span={filter}
          activity={activity}
          series={[
            { name: "First", fill: "main", kinds: ["first"] },
            { name: "Duplicate", fill: "quiet", kinds: ["duplicate"] },
          ]}
        />
        {rejections.length > 0 && !page.newer && (
          <Section title="Rejected requests" note="Only their number is kept, so only the time filter applies.">
            <Table label="Rejections" columns={REJECTION_COLUMNS} rows={rejections} keyOf={({ outcome }) => outcome} />
          </Section>
        )}
        <Section title="Verified requests">
          <Table
            label="Deliveries"
            columns={COLUMNS}
            rows={page.rows}
            keyOf={({ id }) => id}
            empty="No delivery matches."
          />
          <Pager path={PATH} params={params} fixed={fixed} page={page} />
        </Section>
      </div>
    </>
  );
}
