import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { hrefWith } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { plural } from "@/lib/core/text/words.ts";
import type { RunDetail } from "@/lib/inspect/lists/run.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { confirmRunAction } from "../actions.ts";
import { KIND_NAMES } from "../kinds.ts";
import { formOf } from "./form-of.ts";

const SO_FAR: Partial<Record<Run["kind"], string>> = {
  replay: "Nothing has changed yet. The replay takes exactly what this dry run selected.",
  reconcile: "Nothing has been recovered yet. Handlers and destinations get each event that is recovered.",
  backfill: "Nothing has been copied yet.",
};

/** Turns a finished dry run into the real thing. */
export function Confirmation({ run, confirmedAs, refusal }: RunDetail): ReactNode {
  const { id, kind, state, request } = run;
  if (state === "running") return null;
  if (confirmedAs) {
    return (
      <Callout tone="info">
        <p>
          This dry run was confirmed.{" "}
          <Link href={pathOfRun(confirmedAs)}>See the {KIND_NAMES[kind].toLowerCase()}</Link>.
        </p>
      </Callout>
    );
  }
  const { path, choices } = formOf(run);
  const change = (
    <Link href={hrefWith(path, choices)} className="button">
      Change the choices
    </Link>
  );
  const redone = Object.values(run.report.preview?.verdicts ?? {}).reduce((sum, { redo = 0 }) => sum + redo, 0);
  if (refusal) {
    return (
      <Card className="space-y-3 p-4">
        <p>{refusal}</p>
        {change}
      </Card>
    );
  }
  return (
    <Card className="border-accent/40 p-4 shadow-sm">
      <ActionForm action={confirmRunAction} values={{ preview: id }} className="space-y-3">
        <div>
          <h2 className="font-semibold text-base">Run it for real</h2>
          <p className="text-soft">
            {SO_FAR[kind] ??
              "Nothing has been repaired yet. The scan compares again, and repairs the mirror wherever it then differs."}{" "}
            {kind === "reconcile" && (
              <Link href={hrefWith("/replays/new", { from: request.window.from, to: request.window.to })}>
                See what they would do
              </Link>
            )}
          </p>
        </div>
        {redone > 0 && (
          <p className="font-medium text-warn">
            It repeats {plural(redone, "completed effect")}, whatever is ticked on this page.
          </p>
        )}
        <TextField label="Reason" name="reason" required maxLength={500} hint="It goes into the audit log." />
        <div className="flex flex-wrap gap-2">
          <Submit primary>Confirm {KIND_NAMES[kind].toLowerCase()}</Submit>
          {change}
        </div>
      </ActionForm>
    </Card>
  );
}
