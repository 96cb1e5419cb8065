import type { ReactNode } from "react";
import { ToneIcon } from "@/app/_ui/callout.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { type Actor, hasRole } from "@/lib/auth/roles.ts";
import type { Health, SetUpStep } from "@/lib/operations/overview/health.ts";

interface Props {
  health: Health;
  actor: Actor;
}

interface Step {
  name: SetUpStep;
  title: string;
  body: ReactNode;
}

const LEFT_TO_DO: Record<SetUpStep, string> = {
  key: "the Stripe key",
  endpoint: "the webhook endpoint",
  consumers: "a handler or a destination",
  backfill: "a backfill",
  alerts: "an alert channel",
};

function Code({ children }: { children: ReactNode }): ReactNode {
  return <code className="select-all rounded bg-fill px-1 py-0.5 text-ink text-xs">{children}</code>;
}

function stepsOf({ health: { status, deployment }, actor }: Props): Step[] {
  const endpoint = deployment.endpoint ?? "https://YOUR-APP/api/webhooks/stripe";
  return [
    {
      name: "key",
      title: "Connect to Stripe",
      body: (
        <>
          {status.accountId ? `The key belongs to ${status.accountId}.` : "Stripe has not yet confirmed the key."}{" "}
          <Code>hookledger doctor</Code> checks its permissions.
        </>
      ),
    },
    {
      name: "endpoint",
      title: "Send Stripe's events here",
      body: (
        <>
          <Code>hookledger connect</Code> adds the webhook endpoint in Stripe, or add one for <Code>{endpoint}</Code>{" "}
          yourself. Put its signing secret in <Code>STRIPE_WEBHOOK_SECRET</Code>. On your own machine, use{" "}
          <Code>stripe listen --all-snapshot --forward-to {endpoint}</Code>.
        </>
      ),
    },
    {
      name: "consumers",
      title: "Act on them",
      body: (
        <>
          Add handlers to <Code>createHookledger</Code> or <Code>hookledger.config.ts</Code>, or set{" "}
          <Code>HOOKLEDGER_FORWARD_URL</Code> and <Code>HOOKLEDGER_FORWARD_SECRET</Code> to forward to the endpoint that
          you have.
        </>
      ),
    },
    {
      name: "backfill",
      title: "Bring in what Stripe already has",
      body: (
        <>
          A {hasRole(actor, "engineer") ? <Link href="/runs/new?kind=backfill">backfill</Link> : "backfill"} mirrors
          your customers, subscriptions and invoices, so that support can find them. It ships no old purchases.
        </>
      ),
    },
    {
      name: "alerts",
      title: "Send alerts to your team",
      body: (
        <>
          Set <Code>HOOKLEDGER_ALERT_WEBHOOK_URL</Code> or <Code>HOOKLEDGER_ALERT_SMTP_URL</Code>.{" "}
          {hasRole(actor, "admin") && <Link href="/settings/users">Invite the people who will respond to alerts.</Link>}
        </>
      ),
    },
  ];
}

/** The whole page until the first event, and then a line that unfolds, until every step is done. */
export function SetUp(props: Props): ReactNode {
  const { setUp, isNew } = props.health;
  const steps = stepsOf(props);
  const left = steps.filter(({ name }) => !setUp[name]);
  const list = (
    <ol aria-label="Set-up" className="divide-y">
      {steps.map(({ name, title, body }) => (
        <li key={name} className="flex gap-3 p-4">
          <ToneIcon tone={setUp[name] ? "good" : "plain"} className="mt-0.5" />
          <div className="wrap-anywhere min-w-0 space-y-1.5">
            <h2 className="font-semibold">
              {title} <span className="sr-only">{setUp[name] ? "(done)" : "(to do)"}</span>
            </h2>
            <p className="text-soft leading-6">{body}</p>
          </div>
        </li>
      ))}
    </ol>
  );
  if (isNew) return <Card className="max-w-3xl">{list}</Card>;
  if (left.length === 0) return null;
  return (
    <details className="rounded-lg border bg-card">
      <summary className="px-4 py-2.5">
        <span className="font-semibold">
          Set-up: {steps.length - left.length} of {steps.length} steps done.
        </span>{" "}
        <span className="text-soft">Still to do: {left.map(({ name }) => LEFT_TO_DO[name]).join(", ")}.</span>
      </summary>
      <div className="border-t">{list}</div>
    </details>
  );
}
