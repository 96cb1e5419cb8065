import type { Metadata } from "next";
import type { ReactNode } from "react";
import { attempt } from "@/app/_server/attempt.ts";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Problem } from "@/app/_ui/callout.tsx";
import { TextField } from "@/app/_ui/fields.tsx";
import { PageHeader } from "@/app/_ui/frame.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { Id } from "@/app/_ui/link.tsx";
import { LinkedText } from "@/app/_ui/linked-text.tsx";
import { Pager } from "@/app/_ui/pager.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { shortened } from "@/lib/core/text/words.ts";
import { type AuditRow, listAuditLog, parseAuditFilter } from "@/lib/inspect/lists/audit-log.ts";
import { parsePaging } from "@/lib/inspect/views/paging.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import { textAt } from "@/lib/stripe/object.ts";
import { FilterForm } from "../_parts/filter-form.tsx";
import { TimeFields, withFixedWindow } from "../_parts/time-filter.tsx";

export const metadata: Metadata = { title: "Audit log" };

/** What was chosen, one line each. A window has its own words. */
function detailLines(details: object): string[] {
  return Object.entries(details).flatMap(([name, value]) => {
    const text = Array.isArray(value) ? value.join(", ") : (textAt(value, "text") ?? value);
    if (text === null || text === "" || (name === "dryRun" && !text)) return [];
    return typeof text === "object" ? detailLines(text) : [`${name}: ${shortened(String(text), 500)}`];
  });
}

function Subject({ subject, details }: AuditRow): ReactNode {
  return (
    <>
      {subject &&
        (subject.startsWith("run_") ? <Id id={subject} href={pathOfRun(subject)} /> : <LinkedText text={subject} />)}
      {detailLines(details).map((line) => (
        <div key={line} className="text-soft">
          {line}
        </div>
      ))}
    </>
  );
}

const COLUMNS: Column<AuditRow>[] = [
  { name: "When (UTC)", cell: ({ at }) => <Time at={at} bare /> },
  { name: "Who", wraps: true, cell: ({ actor }) => actor },
  { name: "Action", cell: ({ action }) => <code className="font-medium text-xs">{action}</code> },
  { name: "Subject", wraps: true, cell: (row) => <Subject {...row} /> },
];

export default async function AuditPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const params = await searchParams;
  const { value, problem } = await attempt(async () => {
    const filter = parseAuditFilter(params, instance.now());
    return { filter, page: await listAuditLog(instance.db, actor, filter, parsePaging(params, "number")) };
  });
  const className = "min-w-36 flex-1";
  return (
    <>
      <PageHeader title="Audit log">
        Every change that a person or a token made, and every sign-in.
        {!hasRole(actor, "admin") && " Only an admin sees sign-ins and changes to users and tokens."}
      </PageHeader>
      <FilterForm path="/audit" params={params}>
        <TextField
          label="Who"
          name="actor"
          defaultValue={shown(params, "actor")}
          placeholder="Any part of a name"
          className={className}
        />
        <TextField
          label="Action"
          name="action"
          defaultValue={shown(params, "action")}
          placeholder="failures, or replay.start"
          className={className}
        />
        <TextField
          label="Subject"
          name="subject"
          defaultValue={shown(params, "subject")}
          placeholder="Any"
          className={className}
        />
        <TimeFields params={params} />
      </FilterForm>
      {value ? (
        <div>
          <Table
            label="Audit log"
            columns={COLUMNS}
            rows={value.page.rows}
            keyOf={({ id }) => id}
            empty="No entry matches."
          />
          <Pager
            path="/audit"
            params={params}
            fixed={withFixedWindow(params, value.filter, instance.now())}
            page={value.page}
          />
        </div>
      ) : (
        <Problem>{problem}</Problem>
      )}
    </>
  );
}
