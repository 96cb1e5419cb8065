import type { ReactNode } from "react";
import { Callout, ToneIcon } from "@/app/_ui/callout.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { consoleAddress } from "@/lib/core/settings/address.ts";
import { plural } from "@/lib/core/text/words.ts";
import type { Instance } from "@/lib/instance/instance.ts";
import type { Health } from "@/lib/operations/overview/health.ts";
import { OUTCOMES } from "@/lib/pipeline/ledger/outcomes.ts";

function Code({ children }: { children: ReactNode }): ReactNode {
  return <code className="select-all rounded bg-fill px-1 py-0.5 text-ink text-xs">{children}</code>;
}

function Step({ title, done, children }: { title: string; done?: boolean; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-3 p-4">
      <ToneIcon tone={done ? "good" : "plain"} className="mt-0.5" />
      <div className="wrap-anywhere min-w-0 space-y-1.5">
        <h2 className="font-semibold">
          {title} <span className="sr-only">{done ? "(done)" : "(to do)"}</span>
        </h2>
        <div className="space-y-2 text-soft leading-6">{children}</div>
      </div>
    </li>
  );
}

export function SetUp({
  instance: { settings },
  health: { status, total },
}: {
  instance: Instance;
  health: Health;
}): ReactNode {
  const endpoint = `${consoleAddress(settings.server)}/api/webhooks/stripe`;
  const counts: Record<string, number> = total.outcomes;
  const consumers = status.consumers.filter(({ removed }) => !removed).length;
  return (
    <Card className="max-w-3xl">
      <ol className="divide-y">
        <Step title="Connect to Stripe" done={status.accountId !== null}>
          {status.accountId ? `The key belongs to ${status.accountId}.` : "Stripe has not yet confirmed the key."}{" "}
          <Code>hookledger doctor</Code> checks its permissions.
        </Step>
        <Step title="Send Stripe's events here">
          <p>
            In Stripe, add a webhook endpoint for <Code>{endpoint}</Code> and put its signing secret in{" "}
            <Code>STRIPE_WEBHOOK_SECRET</Code>. On your own machine, use{" "}
            <Code>stripe listen --all-snapshot --forward-to {endpoint}</Code>.
          </p>
          {Object.entries(OUTCOMES).map(
            ([outcome, answer]) =>
              "mend" in answer &&
              counts[outcome] && (
                <Callout
                  key={outcome}
                  tone="warn"
                  title={`${plural(counts[outcome], "request")} rejected: ${answer.meaning}`}
                >
                  {answer.mend}
                </Callout>
              ),
          )}
        </Step>
        <Step title="Act on them" done={consumers > 0}>
          Add handlers in <Code>hookledger.config.ts</Code>, or set <Code>HOOKLEDGER_FORWARD_URL</Code> and{" "}
          <Code>HOOKLEDGER_FORWARD_SECRET</Code> to forward to the endpoint that you have.
        </Step>
        <Step title="Bring in what Stripe already has">
          <p>
            A <Link href="/runs/new?kind=backfill">backfill</Link> mirrors your customers, subscriptions and invoices,
            so that support can find them. It repeats no history.
          </p>
        </Step>
        <Step title="Tell your team">
          <p>
            Set <Code>HOOKLEDGER_ALERT_WEBHOOK_URL</Code> for alerts, and{" "}
            <Link href="/settings/users">invite people</Link>.
          </p>
        </Step>
      </ol>
    </Card>
  );
}
