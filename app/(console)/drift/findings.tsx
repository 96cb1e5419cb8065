import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Badge, State } from "@/app/_ui/badge.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { SelectField, Submit, TextField } from "@/app/_ui/fields.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { Id } from "@/app/_ui/link.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { formatShown, type Shown } from "@/lib/core/shown.ts";
import { formatCount, withStop } from "@/lib/core/text/words.ts";
import type { FindingRow } from "@/lib/inspect/lists/findings.ts";
import { BUILT_IN_CHECKS, FINDING_CAUSES, FINDING_KINDS } from "@/lib/runs/records/finding.ts";
import { refOf } from "@/lib/stripe/object-ref.ts";
import { SideBySide } from "../_parts/field-changes.tsx";
import { ObjectLink } from "../_parts/object-link.tsx";
import { resolveFindingsAction } from "./actions.ts";

const BULK_FORM = "resolve-findings";

function Decision(): ReactNode {
  return (
    <>
      <TextField label="Reason" name="reason" required maxLength={500} className="min-w-48 flex-1" />
      <Submit primary name="do" value="repair">
        Repair
      </Submit>
      <Submit name="do" value="ignore">
        Ignore
      </Submit>
    </>
  );
}

/** Acts on the ticked findings, or on all that match `filter`, which is a query string. */
export function BulkForm({ shown, filter }: { shown: Required<Shown>; filter: string }): ReactNode {
  return (
    <Card className="bg-wash px-4 py-3">
      <ActionForm
        id={BULK_FORM}
        action={resolveFindingsAction}
        values={{ filter, shown: formatShown(shown) }}
        className="flex flex-wrap items-end gap-2"
      >
        <SelectField
          label="Apply to"
          name="scope"
          className="w-44"
          options={[
            ["ticked", "The ticked findings"],
            ["all", `All ${formatCount(shown.count)} open`],
          ]}
        />
        <Decision />
      </ActionForm>
    </Card>
  );
}

/** The diff, the likely cause and what became of it. */
export function FindingBody({ check, fields, cause, resolution, state, closedAt }: FindingRow): ReactNode {
  const here = BUILT_IN_CHECKS.includes(check) ? "Hookledger had" : "Your table had";
  return (
    <div className="wrap-anywhere space-y-2">
      {fields.length > 0 && <SideBySide fields={fields} sides={[here, "Going by Stripe"]} />}
      {(cause || resolution) && (
        <p className="text-soft">
          {cause && `Likely cause: ${withStop(FINDING_CAUSES[cause])} `}
          {resolution && withStop(resolution)}
          {state === "ignored" && closedAt && " That no longer applies: the difference has changed or gone."}
        </p>
      )}
    </div>
  );
}

/** With `shown`, each has its actions. */
export function Findings({ findings, shown }: { findings: FindingRow[]; shown?: Shown }): ReactNode {
  return (
    <ul aria-label="Findings" className="divide-y overflow-hidden rounded-lg border bg-card">
      {findings.map((finding) => {
        const { id, kind, check, state, objectId, objectKey, customerId, firstSeenAt, closedAt } = finding;
        const acts = shown && state === "open";
        return (
          <li key={id} className="flex gap-3 p-4 has-checked:bg-accent-wash/40">
            {acts && (
              <input
                type="checkbox"
                form={BULK_FORM}
                name="id"
                value={id}
                aria-label={`Select the finding on ${objectId}`}
                className="mt-0.5 size-4 shrink-0"
              />
            )}
            <div className="min-w-0 flex-1 space-y-2.5">
              <div className="flex flex-wrap items-start justify-between gap-2">
                <div className="min-w-0">
                  <div className="flex flex-wrap items-center gap-x-2">
                    <span className="font-semibold">{FINDING_KINDS[kind]}</span>
                    <Badge>{check}</Badge>
                    <State state={state} />
                  </div>
                  <p className="mt-0.5 text-soft">
                    <ObjectLink object={refOf(objectKey)} />
                    {customerId && customerId !== objectId && (
                      <>
                        {" of "}
                        <Id id={customerId} />
                      </>
                    )}
                    , first seen <Ago at={firstSeenAt} />
                  </p>
                </div>
                {acts && (
                  <Confirm label="Repair or ignore…" title="Repair or ignore" small>
                    <p className="mb-3 text-soft">
                      A repair reads {objectId} again, runs your handlers for it, and checks once more. It never writes
                      to your tables itself. Ignoring covers only the differences shown, and can be undone.
                    </p>
                    <ActionForm
                      action={resolveFindingsAction}
                      values={{ id, shown: formatShown(shown) }}
                      className="flex flex-wrap items-end gap-2"
                    >
                      <Decision />
                    </ActionForm>
                  </Confirm>
                )}
                {shown && state === "ignored" && !closedAt && (
                  <ActionForm action={resolveFindingsAction} values={{ id, do: "reopen" }}>
                    <Submit small>Stop ignoring</Submit>
                  </ActionForm>
                )}
              </div>
              <FindingBody {...finding} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
