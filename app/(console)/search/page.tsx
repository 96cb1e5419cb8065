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
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { sentenceCase } from "@/lib/core/text/words.ts";
import type { ObjectRow } from "@/lib/inspect/lists/object-rows.ts";
import type { Miss } from "@/lib/inspect/search/miss.ts";
import { search } from "@/lib/inspect/search/search.ts";
import { pathOfEvent } from "@/lib/inspect/views/paths.ts";
import { keyOf } from "@/lib/stripe/object-ref.ts";
import { ObjectLink } from "../_parts/object-link.tsx";
import { lookUpAction } from "../objects/actions.ts";

export const metadata: Metadata = { title: "Search" };

const COLUMNS: Column<ObjectRow>[] = [
  { name: "Type", cell: ({ type }) => <span className="font-medium">{sentenceCase(type)}</span> },
  { name: "Id", cell: (object) => <ObjectLink object={object} /> },
  { name: "Name", from: "lg", wraps: true, cell: ({ label, account }) => [label, account].filter(Boolean).join(" · ") },
  { name: "Status", from: "sm", cell: ({ status }) => status && <State state={status} /> },
  { name: "Amount", right: true, from: "sm", cell: ({ amount }) => amount },
  { name: "Created (UTC)", right: true, from: "xl", cell: ({ created }) => created && <Time at={created} bare /> },
];

function NotFound({ headline, reasons, lookUp, dashboardUrl }: Miss): ReactNode {
  return (
    <Card className="max-w-2xl space-y-2 p-5">
      <h2 className="font-semibold text-base">{headline}</h2>
      {reasons.map((reason) => (
        <p key={reason} className="text-soft">
          {reason}
        </p>
      ))}
      <div className="flex flex-wrap items-start gap-2 pt-2">
        <OutsideLink href={dashboardUrl}>Open Stripe's dashboard</OutsideLink>
        {lookUp && (
          <ActionForm action={lookUpAction} values={{ key: keyOf(lookUp) }}>
            <Submit primary>Look it up in Stripe</Submit>
          </ActionForm>
        )}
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
      <PageHeader kind={result && "Search"} title={result?.text ?? "Search"}>
        {result?.kind === "several" &&
          result.more &&
          "More match than are shown. An id or an invoice number finds just one."}
      </PageHeader>
      {problem && <Problem>{problem}</Problem>}
      {result?.kind === "miss" && <NotFound {...result} />}
      {result?.kind === "several" && (
        <>
          <Table label="Objects" columns={COLUMNS} rows={result.objects} keyOf={keyOf} />
          <Table
            label="Events"
            rows={result.events}
            keyOf={({ id }) => id}
            columns={[
              { name: "State", cell: ({ state }) => <State state={state} /> },
              { name: "Event", wraps: true, cell: ({ id, type }) => <Link href={pathOfEvent(id)}>{type}</Link> },
              { name: "Object", from: "lg", wraps: true, cell: ({ objectId }) => objectId && <Id id={objectId} /> },
              {
                name: "Received (UTC)",
                from: "sm",
                right: true,
                cell: ({ receivedAt }) => <Time at={receivedAt} bare />,
              },
            ]}
          />
        </>
      )}
    </>
  );
}
