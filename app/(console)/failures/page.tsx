import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Card, Details, Empty, PageHeader, Section } from "@/app/_ui/frame.tsx";
import { type PageProps, shown } from "@/app/_ui/href.ts";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { formatShown } from "@/lib/core/shown.ts";
import { plural, shortened } from "@/lib/core/text/words.ts";
import { readFailures, type UnknownEffectRow } from "@/lib/inspect/lists/failures.ts";
import { refOf } from "@/lib/stripe/object-ref.ts";
import { ObjectLink } from "../_parts/object-link.tsx";
import { Person } from "../_parts/who.tsx";
import { retryFailuresAction, settleEffectAction } from "./actions.ts";
import { Group } from "./group.tsx";

export const metadata: Metadata = { title: "Failures" };

const SECTIONS = [
  ["dead", "Dead", "These have stopped trying. Fix the cause, then retry."],
  ["held", "Held", "These may have been done already, for example before a backup was restored. Run or dismiss them."],
  ["retrying", "Retrying", "These try again by themselves."],
] as const;

function Effect({ effect, mayAct }: { effect: UnknownEffectRow; mayAct: boolean }): ReactNode {
  const { consumer, key, idempotencyKey, input, objectKey, startedAt, who } = effect;
  const code = (text: string): ReactNode => <code className="select-all text-xs">{text}</code>;
  return (
    <Card className="flex flex-wrap items-start justify-between gap-4 p-4">
      <Details
        rows={[
          ["Handler", consumer],
          ["Effect", code(key)],
          ["Customer", who && <Person key="who" who={who} />],
          ["Object", <ObjectLink key="object" object={refOf(objectKey)} />],
          ["Started", <Time key="started" at={startedAt} />],
          ["Idempotency key", code(idempotencyKey)],
          ["Input", input && code(shortened(input, 500))],
        ]}
      />
      {mayAct && (
        <div className="flex flex-wrap gap-2">
          <ActionForm action={settleEffectAction} values={{ consumer, key, happened: "yes" }}>
            <Submit>It happened</Submit>
          </ActionForm>
          <ActionForm action={settleEffectAction} values={{ consumer, key, happened: "no" }}>
            <Submit>It did not: run it</Submit>
          </ActionForm>
        </div>
      )}
    </Card>
  );
}

export default async function FailuresPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const { groups, unlisted, open, handlers, effects } = await readFailures(
    instance.db,
    actor,
    shown(await searchParams, "group"),
  );
  const mayAct = hasRole(actor, "engineer");
  return (
    <>
      <PageHeader title="Failures" actions={<LiveRefresh />}>
        Reads of Stripe, handlers and forwards that did not get through, grouped by cause.
      </PageHeader>
      {groups.length + effects.length === 0 && <Empty>Nothing is failing.</Empty>}
      {mayAct && handlers.length > 0 && (
        <div className="flex flex-wrap gap-2" data-live>
          {handlers.map(({ name, shown: seen }) => (
            <ActionForm key={name} action={retryFailuresAction} values={{ handler: name, shown: formatShown(seen) }}>
              <Submit>
                Retry all {plural(seen.count, "failure")} of {name}
              </Submit>
            </ActionForm>
          ))}
        </div>
      )}
      {unlisted > 0 && (
        <Callout tone="warn" title={`${plural(unlisted, "more group is", "more groups are")} not shown`}>
          The page lists {groups.length}: dead before held and retrying, and the largest first. The rest appear as these
          are cleared.
        </Callout>
      )}
      {effects.length > 0 && (
        <Section
          title="Effects with an unknown outcome"
          note="Each was cut off more than a day ago. Look in the other system, then say whether it happened."
        >
          <div className="space-y-3" data-live>
            {effects.map((effect) => (
              <Effect key={`${effect.consumer} ${effect.key}`} effect={effect} mayAct={mayAct} />
            ))}
          </div>
        </Section>
      )}
      {SECTIONS.filter(([state]) => groups.some((group) => group.state === state)).map(([state, title, note]) => (
        <Section key={state} title={title} note={note}>
          <div className="space-y-3" data-live>
            {groups
              .filter((group) => group.state === state)
              .map((group) => (
                <Group
                  key={group.id}
                  group={group}
                  members={group.id === open?.id ? open.members : undefined}
                  stack={group.id === open?.id ? open.stack : null}
                  mayAct={mayAct}
                />
              ))}
          </div>
        </Section>
      ))}
    </>
  );
}
