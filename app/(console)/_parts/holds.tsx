import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { type Actor, hasRole } from "@/lib/auth/roles.ts";
import { plural, withStop } from "@/lib/core/text/words.ts";
import type { Status } from "@/lib/pipeline/deployment/status.ts";
import { activateAction, resumeAction } from "../settings/actions.ts";

/** Why work is standing still, if it is. */
export function Holds({ status: { hold, stripeOutage, events }, actor }: { status: Status; actor: Actor }): ReactNode {
  const waiting = `${plural(events.pending + events.retrying, "event is", "events are")} waiting.`;
  const resume = hold?.code === "paused" && hasRole(actor, "engineer") && (
    <ActionForm action={resumeAction}>
      <Submit>Resume everything</Submit>
    </ActionForm>
  );
  const activate = (hold?.code === "not_activated" || hold?.code === "wrong_address") && hasRole(actor, "engineer") && (
    <Confirm label="Activate" title="Make this the deployment">
      <ActionForm action={activateAction} className="space-y-3">
        <p className="text-soft">
          Handlers and destinations then run here. Do not activate a copy while the original is running: both would act
          on the same purchases. Tasks that are held stay held.
        </p>
        <Submit primary>Activate</Submit>
      </ActionForm>
    </Confirm>
  );
  return (
    <>
      {hold && (
        <Callout tone="warn" title="Work is held. Deliveries are still stored." action={resume || activate}>
          <Message text={hold.message} /> {waiting}
        </Callout>
      )}
      {stripeOutage && (
        <Callout tone="bad" title="Stripe cannot be read">
          {withStop(stripeOutage.message)} It began <Ago at={stripeOutage.since} />. Work waits and uses up no attempts.{" "}
          {waiting}
        </Callout>
      )}
    </>
  );
}
