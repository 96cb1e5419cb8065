import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Badge, State } from "@/app/_ui/badge.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Card, Columns, Details, Empty, PageHeader, Section } from "@/app/_ui/frame.tsx";
import { decodedSegment, hrefWith, type PageProps } from "@/app/_ui/href.ts";
import { Json } from "@/app/_ui/json.tsx";
import { Id, Link, OutsideLink } from "@/app/_ui/link.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Table } from "@/app/_ui/table.tsx";
import { Ago, Time } from "@/app/_ui/time.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { howOften, sentenceCase, withStop } from "@/lib/core/text/words.ts";
import { type EventDetail, readEvent } from "@/lib/inspect/lists/event.ts";
import { dashboardUrl } from "@/lib/inspect/views/paths.ts";
import { Erased } from "../../_parts/erased.tsx";
import { EventObjectLink } from "../../_parts/object-link.tsx";
import { Attempts, Cause, TaskBody } from "../../_parts/task.tsx";
import { timeParam } from "../../_parts/time-filter.tsx";
import { previewReplayAction } from "../../replays/actions.ts";

export const metadata: Metadata = { title: "Event" };

function Reading({ sync, ignoredReason }: EventDetail): ReactNode {
  if (ignoredReason) {
    return (
      <Callout tone="plain" title="Ignored">
        {withStop(ignoredReason)}
      </Callout>
    );
  }
  if (!sync) return null;
  if (!sync.error) return <Callout tone="info">Waiting for its object to be read from Stripe.</Callout>;
  const failed =
    sync.attempts > 0 ? `Reading its object from Stripe failed ${howOften(sync.attempts)}` : "Waiting for Stripe";
  return (
    <Callout tone={sync.nextAttemptAt ? "warn" : "bad"} title={failed}>
      {withStop(sync.error)}{" "}
      {sync.nextAttemptAt ? (
        <>
          Next retry at <Time at={sync.nextAttemptAt} /> (<Ago at={sync.nextAttemptAt} />
          ).
        </>
      ) : (
        "It is not tried again unless someone retries or replays it."
      )}
    </Callout>
  );
}

function Work({ tasks, neverRun }: EventDetail): ReactNode {
  if (tasks.length + neverRun.length === 0) return <Empty>No handler or destination has a task for this event.</Empty>;
  return (
    <Card className="divide-y">
      {tasks.map((task) => (
        <div key={task.id} className="space-y-1 px-4 py-3">
          <div className="flex flex-wrap items-center gap-2">
            <span className="font-medium">{task.consumer}</span>
            <State state={task.state} />
            {task.kind === "correction" && <Badge>Correction</Badge>}
            <Cause {...task} />
          </div>
          <TaskBody task={task} open />
        </div>
      ))}
      {neverRun.map((name) => (
        <div key={name} className="px-4 py-3">
          <span className="mr-2 font-medium">{name}</span>
          <Badge>Never run here</Badge>
          <p className="mt-1 text-soft">It started after this event. A replay that includes history runs it.</p>
        </div>
      ))}
    </Card>
  );
}

function Facts(event: EventDetail): ReactNode {
  const { id, objectId, customerId, requestId, account, created, receivedAt, processedAt, inngestRunId } = event;
  return (
    <Details
      rows={[
        [
          "Id",
          <code key="id" className="select-all text-xs">
            {id}
          </code>,
        ],
        ["Object", <EventObjectLink key="object" event={event} />],
        ["Customer", customerId && customerId !== objectId && <Id id={customerId} />],
        ["Request", requestId && <Id id={requestId} />],
        ["Account", account && <Id id={account} />],
        ["Source", event.source === "webhook" ? "Delivered by Stripe" : "Recovered by reconciliation"],
        ["Format", sentenceCase(event.format)],
        ["API version", event.apiVersion],
        ["Created", <Time key="created" at={created} />],
        ["Received", <Time key="received" at={receivedAt} />],
        ["Finished", processedAt && <Time at={processedAt} />],
        ["Inngest run", inngestRunId && <code className="select-all text-xs">{inngestRunId}</code>],
      ]}
    />
  );
}

export default async function EventPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const id = decodedSegment((await params).id);
  const event = (await readEvent(instance.db, actor, id)) ?? redirect(hrefWith("/search", { q: id }));
  const payloadNote = event.erasedAt
    ? "Without the erased personal data, client secrets and signed links."
    : "As Stripe sent it, without client secrets and signed links.";
  return (
    <>
      <PageHeader
        kind={<Link href="/events">Events</Link>}
        title={event.type}
        badge={<State state={event.state} />}
        actions={
          <>
            {(event.state === "pending" || event.state === "retrying") && <LiveRefresh seconds={2} />}
            <OutsideLink href={dashboardUrl({ id, type: "event", account: event.account }, event.livemode)}>
              Open in Stripe
            </OutsideLink>
            {hasRole(actor, "engineer") && (
              <>
                <Link href={hrefWith("/replays/new", { from: timeParam(event.created) })} className="button">
                  Replay from here…
                </Link>
                <ActionForm action={previewReplayAction} values={{ event: id }}>
                  <Submit primary title="Shows a dry run first">
                    Replay
                  </Submit>
                </ActionForm>
              </>
            )}
          </>
        }
      />
      <Reading {...event} />
      <Erased at={event.erasedAt} />
      <Columns
        side={
          <>
            <Section title="Details">
              <Facts {...event} />
            </Section>
            <Section title="Deliveries">
              <Table
                label="Deliveries"
                rows={event.deliveries}
                keyOf={(delivery) => delivery.id}
                empty={
                  event.source === "reconcile" ? "Stripe never delivered it." : "Its deliveries are past retention."
                }
                columns={[
                  { name: "Received (UTC)", cell: ({ receivedAt }) => <Time at={receivedAt} bare /> },
                  {
                    name: "Delivery",
                    cell: ({ duplicate }) => (duplicate ? <Badge>Duplicate</Badge> : <Badge tone="good">Stored</Badge>),
                  },
                  { name: "Secret", cell: ({ signedWith }) => <code className="text-soft text-xs">{signedWith}</code> },
                ]}
              />
            </Section>
          </>
        }
      >
        {event.attempts.length > 0 && (
          <Section title="Failed reads of Stripe">
            <Attempts attempts={event.attempts} />
          </Section>
        )}
        <Section title="Handlers and forwards">
          <Work {...event} />
        </Section>
        <Section title="Payload" note={event.payload && payloadNote}>
          {event.payload ? (
            <Json value={event.payload} openLevels={2} />
          ) : (
            <Empty>The payload is past retention.</Empty>
          )}
        </Section>
      </Columns>
    </>
  );
}
