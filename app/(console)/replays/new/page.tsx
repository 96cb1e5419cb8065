import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { CheckField, SelectField, Submit, TextField } from "@/app/_ui/fields.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { filterChoices } from "@/lib/inspect/lists/events.ts";
import { EVENT_STATES } from "@/lib/pipeline/ledger/settle.ts";
import { TypeField } from "../../_parts/event-filters.tsx";
import { TimeFields } from "../../_parts/time-filter.tsx";
import { FormPart, NewRunHeader, TIME_HINT } from "../../runs/new/parts.tsx";
import { previewReplayAction } from "../actions.ts";

export const metadata: Metadata = { title: "New replay" };

export default async function NewReplayPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer("engineer");
  const given = await searchParams;
  const params = shown(given, "object").startsWith("evt_") ? { ...given, event: given.object, object: "" } : given;
  const { types } = await filterChoices(instance.db, actor);
  const consumers = await instance.db.consumer.findMany({
    where: { retiredAt: null },
    select: { name: true },
    orderBy: { name: "asc" },
  });
  const text = (name: string): { name: string; defaultValue: string; className: string } => ({
    name,
    defaultValue: shown(params, name),
    className: "min-w-36 flex-1",
  });
  const tick = (name: string): { name: string; defaultChecked: boolean } => ({
    name,
    defaultChecked: Boolean(params[name]),
  });
  const [group, held] = [shown(params, "group") || undefined, shown(params, "held") || undefined];
  return (
    <>
      <NewRunHeader kind="replay">
        Reads the objects from Stripe again and runs their handlers. Effects that are done are skipped, unless you
        choose a redo.
      </NewRunHeader>
      {(group || held) && (
        <Callout tone="info">
          This replay covers only {group ? "the group of failures that you came from" : "the held tasks"}.
        </Callout>
      )}
      <ActionForm action={previewReplayAction} values={{ group, held }} className="max-w-4xl divide-y">
        <FormPart
          title="Window"
          note={`Events that were never received are recovered too, unless you filter by state, release or attempt. ${TIME_HINT}`}
        >
          <TimeFields params={params} />
          <SelectField
            label="By when events were"
            {...text("by")}
            options={[
              ["", "Created"],
              ["attempted", "Attempted"],
            ]}
          />
        </FormPart>
        <FormPart
          title="Filters"
          note="An event must match every field that you fill in. With an id or a release, the window is optional."
        >
          <div className="flex w-full flex-wrap gap-3">
            <TypeField params={params} types={types} />
            <SelectField
              label="State"
              {...text("state")}
              options={[["", "Any"], ...EVENT_STATES.map((state) => [state, sentenceCase(state)] as const)]}
            />
            <TextField label="Release" {...text("release")} placeholder="Any" />
          </div>
          <TextField label="Event" {...text("event")} placeholder="evt_…" />
          <TextField label="Object or customer" {...text("object")} placeholder="cus_…, sub_…" />
        </FormPart>
        {consumers.length > 0 && (
          <FormPart
            title="Handlers and destinations"
            note="With none ticked, all of them run. A change that the replay finds at Stripe reaches them all, and the dry run lists that too."
          >
            <div className="flex flex-wrap gap-x-6 gap-y-2">
              {consumers.map(({ name }) => (
                <CheckField
                  key={name}
                  label={name}
                  name="consumer"
                  value={name}
                  defaultChecked={shown(params, "consumer").split(",").includes(name)}
                />
              ))}
            </div>
          </FormPart>
        )}
        <FormPart title="Beyond the usual" note="Each of these can reach customers. The dry run shows how.">
          <div className="space-y-3">
            <CheckField
              label="Include history"
              hint="Also run handlers and destinations on events from before they started."
              {...tick("history")}
            />
            <CheckField
              label="Send again"
              hint="Also forward to destinations that have already accepted the event."
              {...tick("resend")}
            />
            <CheckField
              label="Redo"
              hint="Run one handler's completed effects again, under new idempotency keys."
              {...tick("redo")}
            />
            <div className="space-y-3 pl-6.5">
              <CheckField
                label="Only changed"
                hint="Redo only the effects whose input has changed."
                {...tick("onlyChanged")}
              />
              <label className="block">
                <span className="mb-1 block font-medium text-xs">Only these keys, one on each line</span>
                <textarea
                  name="keys"
                  rows={3}
                  spellCheck={false}
                  className="input h-auto py-1.5 font-mono text-xs"
                  defaultValue={[params.keys ?? []].flat().join("\n")}
                />
              </label>
            </div>
          </div>
        </FormPart>
        <div className="flex items-center justify-end gap-3 pt-5">
          <p className="text-soft">Nothing changes until you confirm.</p>
          <Submit primary>See the dry run</Submit>
        </div>
      </ActionForm>
    </>
  );
}
