import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { State } from "@/app/_ui/badge.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { hrefWith } from "@/app/_ui/href.ts";
import { Id, Link } from "@/app/_ui/link.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { formatShown } from "@/lib/core/shown.ts";
import { plural } from "@/lib/core/text/words.ts";
import type { FailureRow, GroupRow } from "@/lib/inspect/lists/failures.ts";
import { refOf } from "@/lib/stripe/object-ref.ts";
import { ObjectLink } from "../_parts/object-link.tsx";
import { Stack } from "../_parts/task.tsx";
import { Person } from "../_parts/who.tsx";
import { dismissFailuresAction, retryFailuresAction } from "./actions.ts";

const COLUMNS: Column<FailureRow & { index: number }>[] = [
  { name: "Customer", wraps: true, cell: ({ who }) => <Person who={who} /> },
  { name: "Object", cell: ({ objectKey }) => <ObjectLink object={refOf(objectKey)} /> },
  { name: "Event", from: "xl", cell: ({ eventId }) => eventId && <Id id={eventId} /> },
  { name: "Attempts", from: "sm", right: true, cell: ({ attempts }) => attempts },
  { name: "Last failed", from: "sm", right: true, cell: ({ lastSeenAt }) => <Ago at={lastSeenAt} /> },
  { name: "Next retry", from: "xl", right: true, cell: ({ nextRetryAt }) => <Ago at={nextRetryAt} /> },
];

function Actions({ id: group, count, state, shown }: GroupRow): ReactNode {
  const values = { group, shown: formatShown(shown) };
  return (
    <div className="flex flex-wrap items-start gap-2">
      <Confirm label="Dismiss…" title={`Dismiss ${plural(count, "failure")}`}>
        <ActionForm action={dismissFailuresAction} values={values} className="space-y-3">
          <p className="text-soft">
            This work will not be retried, and its events finish without it. A replay can still run it.
          </p>
          <TextField label="Reason" name="reason" required maxLength={500} />
          <Submit primary>Dismiss</Submit>
        </ActionForm>
      </Confirm>
      <Link href={hrefWith("/replays/new", { group })} className="button">
        Dry run…
      </Link>
      <ActionForm action={retryFailuresAction} values={values}>
        <Submit primary={state === "dead"}>{state === "held" ? "Run now" : "Retry now"}</Submit>
      </ActionForm>
    </div>
  );
}

interface Props {
  group: GroupRow;
  /** Given for the one group that is open. */
  members?: FailureRow[];
  stack: string | null;
  mayAct: boolean;
}

export function Group({ group, members, stack, mayAct }: Props): ReactNode {
  const { id, consumer, state, message, count, firstSeenAt, lastSeenAt, nextRetryAt, affected, newestKeys } = group;
  return (
    <Card className="space-y-3 p-4">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 flex-1 basis-80 space-y-1">
          <div className="flex flex-wrap items-center gap-2">
            <h3 className="font-semibold">{consumer ?? "Reading Stripe"}</h3>
            <State state={state} />
          </div>
          <p className="wrap-anywhere font-mono text-xs leading-5">{message}</p>
          {!members && affected.length > 0 && (
            <p className="wrap-anywhere">
              Affects{" "}
              {affected.map((who, index) => (
                <span key={who.customerId ?? who.email}>
                  {index > 0 && ", "}
                  <Person who={who} brief />
                </span>
              ))}
              {count > newestKeys.length && ", going by its newest failures"}
            </p>
          )}
          <p className="text-soft">
            {members ? (
              plural(count, "failure")
            ) : (
              <Link href={hrefWith("/failures", { group: id })} scroll={false}>
                {plural(count, "failure")}
              </Link>
            )}
            {" · "}first <Ago at={firstSeenAt} /> · last <Ago at={lastSeenAt} />
            {nextRetryAt && (
              <>
                {" · "}next retry <Ago at={nextRetryAt} />
              </>
            )}
          </p>
        </div>
        {mayAct && <Actions {...group} />}
      </div>
      {stack && <Stack text={stack} />}
      {members && (
        <Table
          label="Failures in this group"
          columns={COLUMNS}
          rows={members.map((member, index) => ({ ...member, index }))}
          keyOf={({ index }) => String(index)}
        />
      )}
      {members && members.length < count && <p className="text-soft">These are the newest {members.length}.</p>}
    </Card>
  );
}
