import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Submit, TextField } from "@/app/_ui/fields.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { hrefWith } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { confirmReplayAction } from "../../replays/actions.ts";
import { startRunAction } from "../actions.ts";
import { KIND_NAMES } from "../kinds.ts";

/** The form that made this dry run, filled in as it was. */
function formOf({ kind, request: { window, selection = {} } }: Run): string {
  const { from, to } = window ?? {};
  if (kind !== "replay") return hrefWith("/runs/new", { kind, from, to });
  const { eventId, objectId, failureGroup, types, states, consumers, by, release, ...choices } = selection;
  return hrefWith("/replays/new", {
    ...{ from, to, by, release, event: eventId, object: objectId, group: failureGroup },
    ...{ type: types?.join(", "), state: states?.[0], consumer: consumers?.join() },
    ...Object.fromEntries(Object.entries(choices).map(([name, chosen]) => [name, chosen ? "on" : ""])),
  });
}

/** Turns a finished dry run into the real thing. */
export function Confirmation({ run, confirmedAs }: { run: Run; confirmedAs: string | null }): ReactNode {
  const { id, kind, state, counts, request } = run;
  if (state === "running") return null;
  if (confirmedAs) {
    return (
      <Callout tone="info">
        <p>
          This dry run was confirmed. <Link href={pathOfRun(confirmedAs)}>See the replay</Link>.
        </p>
      </Callout>
    );
  }
  const change = (
    <Link href={formOf(run)} className="button">
      Change the choices
    </Link>
  );
  if (state === "failed" || state === "cancelled" || (kind === "replay" && !counts.selected)) return change;
  const { window, types } = request;
  const form =
    kind === "replay"
      ? { action: confirmReplayAction, values: { preview: id } }
      : { action: startRunAction, values: { kind, key: id, from: window?.from, to: window?.to, types: types?.join() } };
  return (
    <Card className="border-accent/40 p-4 shadow-sm">
      <ActionForm {...form} className="space-y-3">
        <div>
          <h2 className="font-semibold text-base">Run it for real</h2>
          <p className="text-soft">
            {kind === "replay"
              ? "Nothing has changed yet. The replay takes exactly what this dry run selected."
              : "Nothing has been repaired yet."}
          </p>
        </div>
        <TextField label="Reason" name="reason" required maxLength={500} hint="It goes into the audit log." />
        <div className="flex flex-wrap gap-2">
          <Submit primary>Confirm {KIND_NAMES[kind].toLowerCase()}</Submit>
          {change}
        </div>
      </ActionForm>
    </Card>
  );
}
