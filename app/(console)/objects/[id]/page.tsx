import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { State } from "@/app/_ui/badge.tsx";
import { Problem } from "@/app/_ui/callout.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Columns, PageHeader, Section } from "@/app/_ui/frame.tsx";
import { decodedSegment, hrefWith, type PageProps } from "@/app/_ui/href.ts";
import { Json } from "@/app/_ui/json.tsx";
import { Link, OutsideLink } from "@/app/_ui/link.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Pager } from "@/app/_ui/pager.tsx";
import { Segments } from "@/app/_ui/tabs.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { consoleAddress } from "@/lib/core/settings/address.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { readObject } from "@/lib/inspect/object-page.ts";
import { TIMELINE_KINDS } from "@/lib/inspect/timeline/timeline.ts";
import { parsePaging } from "@/lib/inspect/views/paging.ts";
import { choiceParam, textParam } from "@/lib/inspect/views/params.ts";
import { dashboardUrl, pathOfObject } from "@/lib/inspect/views/paths.ts";
import { keyOf } from "@/lib/stripe/object-ref.ts";
import { Erased } from "../../_parts/erased.tsx";
import { checkNowAction } from "../actions.ts";
import { Answer } from "./answer.tsx";
import { ObjectDetails, Related } from "./side.tsx";
import { Timeline } from "./timeline.tsx";

export async function generateMetadata({ params }: PageProps<"id">): Promise<Metadata> {
  return { title: decodedSegment((await params).id) };
}

const VIEWS = [
  ["All", undefined],
  ["Events", "event"],
  ["Changes", "change"],
  ["Handlers", "task"],
] as const;

export default async function ObjectPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const id = decodedSegment((await params).id);
  const query = await searchParams;
  const path = `/objects/${encodeURIComponent(id)}`;
  const { value: detail, problem } = await attempt(() => {
    const wanted = { id, type: textParam(query, "type"), account: textParam(query, "account") };
    return readObject(instance, actor, wanted, {
      paging: parsePaging(query),
      only: choiceParam(query, "show", TIMELINE_KINDS),
    });
  });
  if (problem) {
    return (
      <>
        <PageHeader title={<Link href={path}>{id}</Link>} />
        <Problem>{problem}</Problem>
      </>
    );
  }

  const { ref, row, data, erasedAt, summary, related, timeline } = detail ?? redirect(hrefWith("/search", { q: id }));
  return (
    <>
      <PageHeader
        kind={
          <>
            {sentenceCase(ref.type)}
            {row?.label && <code className="wrap-anywhere select-all text-xs">{ref.id}</code>}
          </>
        }
        title={row?.label ?? ref.id}
        badge={row?.badge && <State state={row.badge} />}
        actions={
          <>
            {summary.handlers.tone === "warn" && !timeline.newer && <LiveRefresh />}
            <OutsideLink href={dashboardUrl(ref, instance.settings.stripe.livemode)}>Open in Stripe</OutsideLink>
            {hasRole(actor, "engineer") && (
              <Link href={hrefWith("/replays/new", { object: ref.id })} className="button">
                Replay…
              </Link>
            )}
            <ActionForm action={checkNowAction} values={{ key: keyOf(ref) }}>
              <Submit primary>Check against Stripe now</Submit>
            </ActionForm>
          </>
        }
      />
      <Answer summary={summary} address={consoleAddress(instance.settings.server) + pathOfObject(ref)} />
      <Erased at={erasedAt} />
      <Columns
        side={
          data && (
            <>
              <ObjectDetails object={ref} data={data} />
              {related.map((group) => (
                <Related key={group.type} {...group} />
              ))}
              <details className="space-y-2">
                <summary className="w-fit font-semibold text-base tracking-tight">Stripe's JSON</summary>
                <Json value={data} />
              </details>
            </>
          )
        }
      >
        <Section
          title="Timeline"
          actions={
            <Segments
              label="Show"
              tabs={VIEWS.map(([name, show]) => ({
                name,
                href: hrefWith(path, query, { show }),
                current: query.show === show,
              }))}
            />
          }
        >
          <Timeline entries={timeline.rows} causes={summary.causes.map((event) => event.id)} />
          <Pager path={path} params={query} page={timeline} />
        </Section>
      </Columns>
    </>
  );
}
