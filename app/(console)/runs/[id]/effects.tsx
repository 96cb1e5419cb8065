import type { ReactNode } from "react";
import { Badge, type Tone } from "@/app/_ui/badge.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Card, Empty } from "@/app/_ui/frame.tsx";
import { LinkedText } from "@/app/_ui/linked-text.tsx";
import { Table } from "@/app/_ui/table.tsx";
import { formatCount } from "@/lib/core/text/words.ts";
import { PREDICTIONS, type Prediction, type ReplayPreview } from "@/lib/runs/records/replay.ts";
import type { Run } from "@/lib/runs/records/run.ts";
import { type EffectGroup, effectGroupsOf } from "@/lib/runs/records/wording.ts";
import { formOf } from "./form-of.ts";

const TONES: Partial<Record<Prediction, Tone>> = {
  error: "bad",
  unknown: "bad",
  redo: "warn",
  resend: "warn",
  retry: "warn",
  aside: "warn",
  run: "info",
  send: "info",
  write: "info",
};

/** A value that was cut short is no longer JSON. */
function fieldByField(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 1);
  } catch {
    return text;
  }
}

function Value({ text, className = "" }: { text: string | undefined; className?: string }): ReactNode {
  return text === undefined ? (
    <span className="text-soft italic">none</span>
  ) : (
    <code className={`whitespace-pre-wrap text-xs ${className}`}>{fieldByField(text)}</code>
  );
}

function Listing({ consumer, verdict, effects, canChoose }: EffectGroup & { canChoose: boolean }): ReactNode {
  return (
    <Table
      label={`${consumer}: ${PREDICTIONS[verdict]}`}
      rows={effects.map((effect, index) => ({ ...effect, index }))}
      keyOf={({ index }) => String(index)}
      columns={[
        canChoose && {
          name: "Choose",
          unnamed: true,
          cell: ({ name }) => (
            <input
              type="checkbox"
              name="keys"
              value={name}
              aria-label={`Redo ${name}`}
              className="size-4 align-middle"
            />
          ),
        },
        {
          name: "Effect",
          wraps: true,
          cell: ({ name, objectId }) => (
            <span className="font-mono text-xs">
              <LinkedText text={name.includes(objectId) ? name : `${name} for ${objectId}`} />
            </span>
          ),
        },
        effects.some(({ isChanged }) => isChanged !== undefined) && {
          name: "Stored input",
          wraps: true,
          cell: ({ storedInput, isChanged }) => <Value text={storedInput} className={isChanged ? "bg-bad-wash" : ""} />,
        },
        effects.some(({ input, isChanged }) => input !== undefined || isChanged) && {
          name: verdict === "write" ? "Value" : "Input now",
          wraps: true,
          cell: ({ input, isChanged }) =>
            isChanged === false ? (
              <span className="text-soft">The same</span>
            ) : (
              <Value text={input} className={isChanged ? "bg-good-wash" : ""} />
            ),
        },
      ]}
    />
  );
}

/** Leads back to the replay's form, with the ticked keys filled in. */
function ChooseKeys({ run, children }: { run: Run; children: ReactNode }): ReactNode {
  const { path, choices } = formOf(run);
  return (
    <form action={path} className="space-y-3">
      {Object.entries({ ...choices, keys: undefined }).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {children}
      <Submit small>Redo only the ticked…</Submit>
    </form>
  );
}

interface Props {
  run: Run;
  preview: ReplayPreview;
  mayAct: boolean;
  empty: string;
}

export function Effects({ run, preview, mayAct, empty }: Props): ReactNode {
  const groups = effectGroupsOf(preview);
  if (groups.length === 0) return <Empty>{empty}</Empty>;
  return (
    <Card className="divide-y">
      {groups.map((group) => {
        const { consumer, verdict, count, changed, effects } = group;
        const canChoose = mayAct && verdict === "redo" && count > 1;
        const listing = <Listing {...group} canChoose={canChoose} />;
        return (
          <details key={`${consumer} ${verdict}`} open={verdict === "redo" || changed > 0}>
            <summary className="px-4 py-2.5 -outline-offset-2 marker:text-soft">
              <span className="float-right tabular-nums">{formatCount(count)}</span>
              <span className="mr-2 ml-1 font-medium">{consumer}</span>{" "}
              <Badge tone={TONES[verdict] ?? "plain"}>{PREDICTIONS[verdict]}</Badge>
              {changed > 0 && <span className="ml-2 text-soft">{formatCount(changed)} with a changed input</span>}
            </summary>
            <div className="space-y-3 px-4 pb-3">
              {canChoose ? <ChooseKeys run={run}>{listing}</ChooseKeys> : listing}
              {count > effects.length && <p className="text-soft">And {formatCount(count - effects.length)} more.</p>}
            </div>
          </details>
        );
      })}
    </Card>
  );
}
