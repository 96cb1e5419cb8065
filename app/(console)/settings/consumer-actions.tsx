import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { plural } from "@/lib/core/text/words.ts";
import type { ConsumerStatus } from "@/lib/pipeline/deployment/status.ts";
import { activateAction, pauseAction, resumeAction, retireAction } from "./actions.ts";

function Retire({ name, hasWorker, unserved, waiting, retrying, held, dead }: ConsumerStatus): ReactNode {
  const oldTypes = hasWorker && unserved > 0;
  const label = oldTypes ? "Retire old types" : "Retire";
  return (
    <Confirm small label={label} title={`${label}: ${name}`}>
      <ActionForm action={retireAction} values={{ name, oldTypes: oldTypes ? "yes" : "" }} className="space-y-3">
        <p className="text-soft">
          {oldTypes
            ? "It stops getting tasks for types that it no longer has in any running release."
            : "It gets no more tasks, even from a release that still has it."}{" "}
          This dismisses whatever is unfinished by then: at present{" "}
          {plural(oldTypes ? unserved : waiting + retrying + held + dead, "task")}.
        </p>
        <Submit primary>{label}</Submit>
      </ActionForm>
    </Confirm>
  );
}

export function ConsumerActions(consumer: ConsumerStatus): ReactNode {
  const { name, paused, removed } = consumer;
  const [label, action] = removed
    ? ["Activate", activateAction]
    : paused
      ? ["Resume", resumeAction]
      : ["Pause", pauseAction];
  return (
    <div className="flex justify-end gap-1.5">
      <ActionForm action={action} values={{ name }}>
        <Submit small aria-label={`${label} ${name}`}>
          {label}
        </Submit>
      </ActionForm>
      {!removed && <Retire {...consumer} />}
    </div>
  );
}
