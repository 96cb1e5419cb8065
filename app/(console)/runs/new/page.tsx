import { randomUUID } from "node:crypto";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { CheckField, Submit, TextField } from "@/app/_ui/fields.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { OBJECT_TYPES } from "@/lib/stripe/object-types.ts";
import { TimeFields } from "../../_parts/time-filter.tsx";
import { startRunAction } from "../actions.ts";
import { FormPart, NewRunHeader, TIME_HINT } from "./parts.tsx";

export const metadata: Metadata = { title: "New run" };

const PURPOSES = {
  reconcile: "Compares Stripe's list of events with the ledger, and recovers the ones that never arrived.",
  drift: "Compares Stripe's objects with the mirror and with your own tables, and repairs the mirror.",
  backfill:
    "Imports existing Stripe objects into the mirror. Only onCustomer and onObject handlers run for them, so no old purchase ships.",
};

export default async function NewRunPage({ searchParams }: PageProps): Promise<ReactNode> {
  await requireViewer("engineer");
  const params = await searchParams;
  const kind = (["drift", "backfill"] as const).find((name) => name === shown(params, "kind")) ?? "reconcile";
  const types = [...OBJECT_TYPES].filter(([, { list }]) => list).map(([type]) => type);
  return (
    <>
      <NewRunHeader kind={kind}>{PURPOSES[kind]}</NewRunHeader>
      <ActionForm
        key={kind}
        action={startRunAction}
        values={{ kind, key: randomUUID() }}
        className="max-w-4xl divide-y"
      >
        {kind === "reconcile" ? (
          <FormPart title="Window" note={`Left empty, the last three days. ${TIME_HINT}`}>
            <TimeFields params={params} />
          </FormPart>
        ) : (
          <FormPart title="Types" note="With none ticked, all of them.">
            <div className="grid w-full gap-2 sm:grid-cols-2 xl:grid-cols-3">
              {types.sort().map((type) => (
                <CheckField key={type} label={sentenceCase(type)} name="types" value={type} />
              ))}
            </div>
          </FormPart>
        )}
        {kind === "backfill" && (
          <FormPart title="Reason" note="It goes into the audit log.">
            <TextField label="Reason" name="reason" required maxLength={500} className="flex-1" />
          </FormPart>
        )}
        <div className="flex items-center justify-end gap-3 pt-5">
          <p className="text-soft">
            {kind === "backfill"
              ? "It runs behind live work, and can be cancelled."
              : "Nothing is repaired until you confirm."}
          </p>
          <Submit primary name="dryRun" value={kind === "backfill" ? "no" : "yes"}>
            {kind === "backfill" ? "Start the backfill" : "See the dry run"}
          </Submit>
        </div>
      </ActionForm>
    </>
  );
}
