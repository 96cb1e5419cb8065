import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { State } from "@/app/_ui/badge.tsx";
import { Problem } from "@/app/_ui/callout.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Card, PageHeader } from "@/app/_ui/frame.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { Id, Link, OutsideLink } from "@/app/_ui/link.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { sentenceCase } from "@/lib/core/text/words.ts";
import type { EventHit, Miss } from "@/lib/inspect/search/miss.ts";
import { type ObjectHit, search } from "@/lib/inspect/search/search.ts";
import { pathOfEvent } from "@/lib/inspect/views/paths.ts";
import { keyOf } from "@/lib/stripe/object-ref.ts";
import { ObjectLink } from "../_parts/object-link.tsx";
import { lookUpAction } from "../objects/actions.ts";

export const metadata: Metadata = { title: "Search" };

const COLUMNS: Column<ObjectHit>[] = [
  {
    name: "Object",
    wraps: true,
    cell: (hit) => (
      <>
        <div className="flex flex-wrap items-baseline gap-x-2">
          <span className="font-medium">
            {[sentenceCase(hit.type), hit.label, hit.account].filter(Boolean).join(" · ")}
          </span>
          <ObjectLink object={hit} />
          {hit.badge && <State state={hit.badge} />}
        </div>
        {hit.standing && <div className="text-soft">{hit.standing}</div>}
      </>
    ),
  },
  { name: "Amount", right: true, from: "sm", cell: ({ amount }) => amount },
  { name: "Created (UTC)", right: true, from: "sm", cell: ({ created }) => created && <Time at={created} bare /> },
];

const EVENT_COLUMNS: Column<EventHit>[] = [
  { name: "State", cell: ({ state }) => <State state={state} /> },
  { name: "Event", wraps: true, cell: ({ id, type }) => <Link href={pathOfEvent(id)}>{type}</Link> },
  { name: "Object", from: "lg", wraps: true, cell: ({ objectId }) => objectId && <Id id={objectId} /> },
  { name: "Received (UTC)", from: "sm", right: true, cell: ({ receivedAt }) => <Time at={receivedAt} bare /> },
];

function LookUp({ values, primary }: { values: Record<string, string>; primary?: boolean }): ReactNode {
  return (
    <ActionForm action={lookUpAction} values={values}>
      <Submit primary={primary}>Look it up in Stripe</Submit>
    </ActionForm>
  );
}

function NotFound({ headline, reasons, lookUp, address, dashboardUrl }: Miss): ReactNode {
  return (
    <Card className="max-w-2xl space-y-2 p-5">
      <h2 className="font-semibold text-base">{headline}</h2>
      {reasons.map((reason) => (
        <p key={reason} className="text-soft">
          <Message text={reason} />
        </p>
      ))}
      <div className="flex flex-wrap items-start gap-2 pt-2">
        <OutsideLink href={dashboardUrl}>Open Stripe's dashboard</OutsideLink>
        {lookUp && <LookUp primary values={{ key: keyOf(lookUp) }} />}
        {address && <LookUp primary values={{ address }} />}
      </div>
    </Card>
  );
}

export default async function SearchPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const typed = shown(await searchParams, "q");
  const { value: result, problem } = await attempt(() => search(instance, actor, typed));
  if (result?.kind === "exact") redirect(result.path);
  return (
    <>
      <PageHeader
        kind={result && "Search"}
        title={result?.text ?? "Search"}
        actions={result?.kind === "several" && result.address && <LookUp values={{ address: result.address }} />}
      >
        {result?.kind === "several" &&
          result.more &&
          "More match than are shown. An id or an invoice number finds just one."}
      </PageHeader>
      {problem && <Problem>{problem}</Problem>}
      {result?.kind === "miss" && <NotFound {...result} />}
      {result?.kind === "several" && <Table label="Objects" columns={COLUMNS} rows={result.objects} keyOf={keyOf} />}
      {result && <Table label="Events" columns={EVENT_COLUMNS} rows={result.events} keyOf={({ id }) => id} />}
    </>
  );
}
