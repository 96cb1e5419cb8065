import type { ReactNode } from "react";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { type Actor, hasRole } from "@/lib/auth/roles.ts";
import { withStop } from "@/lib/core/text/words.ts";
import type { Status } from "@/lib/pipeline/deployment/status.ts";
import { resumeAction } from "../settings/actions.ts";

/** Why work is standing still, if it is. */
export function Holds({ status: { hold, stripeOutage }, actor }: { status: Status; actor: Actor }): ReactNode {
  const resume = hold?.code === "paused" && hasRole(actor, "engineer") && (
    <ActionForm action={resumeAction}>
      <Submit>Resume everything</Submit>
    </ActionForm>
  );
  return (
    <>
      {hold && (
        <Callout tone="warn" title="Work is held. Deliveries are still stored." action={resume}>
          <Message text={hold.message} />
        </Callout>
      )}
      {stripeOutage && (
        <Callout tone="bad" title="Stripe cannot be read">
          {withStop(stripeOutage.message)} It began <Ago at={stripeOutage.since} />. Work waits and uses up no attempts.
        </Callout>
      )}
    </>
  );
}
