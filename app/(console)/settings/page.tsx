import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { ActionForm } from "@/app/_ui/action-form.tsx";
import { Badge } from "@/app/_ui/badge.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { Confirm } from "@/app/_ui/confirm.tsx";
import { Submit } from "@/app/_ui/fields.tsx";
import { Card, Details, Section } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { hasRole } from "@/lib/auth/roles.ts";
import { formatTime } from "@/lib/core/text/times.ts";
import { formatCount, plural } from "@/lib/core/text/words.ts";
import { ailmentsOf, standstillOf } from "@/lib/operations/health/consumers.ts";
import { readPipeline, type SigningSecretUse } from "@/lib/operations/overview/pipeline.ts";
import type { ConsumerStatus } from "@/lib/pipeline/deployment/status.ts";
import { adviceOn } from "@/lib/pipeline/deployment/status.ts";
import { Holds } from "../_parts/holds.tsx";
import { pauseAction } from "./actions.ts";
import { ConsumerActions } from "./consumer-actions.tsx";
import { SettingsHeader } from "./header.tsx";

export const metadata: Metadata = { title: "Settings" };

const KINDS: Record<string, string> = {
  customer: "Customers",
  object: "Objects",
  event: "Events",
  fulfillment: "Fulfilments",
  destination: "Forwarded events",
};

/** A handler or destination, and why none gets work, if so. */
type Row = ConsumerStatus & { standstill: string | null };

function Health(consumer: Row): ReactNode {
  const { removed, standstill } = consumer;
  const ailments = ailmentsOf(consumer);
  if (!removed && !standstill && ailments.length === 0) return <Badge tone="good">Healthy</Badge>;
  return (
    <span className="flex flex-wrap gap-1">
      {removed ? <Badge>Retired</Badge> : standstill && <Badge tone="warn">{standstill}</Badge>}
      {ailments.map(({ label, severity, detail, path }) => (
        <Link key={label} href={path} title={detail} className="hover:brightness-95">
          <Badge tone={severity === "critical" ? "bad" : "warn"}>{label}</Badge>
        </Link>
      ))}
    </span>
  );
}

const CONSUMER_COLUMNS: Column<Row>[] = [
  { name: "Name", cell: ({ name }) => <span className="font-medium">{name}</span> },
  {
    name: "Takes",
    from: "lg",
    wraps: true,
    cell: ({ kind, types }) => (
      <>
        {KINDS[kind]} <code className="text-soft text-xs">{types.join(", ")}</code>
      </>
    ),
  },
  { name: "Health", cell: (consumer) => <Health {...consumer} /> },
  { name: "Waiting", from: "sm", right: true, cell: ({ waiting, retrying }) => formatCount(waiting + retrying) },
  { name: "Started", from: "xl", right: true, cell: ({ startedAt }) => formatTime(startedAt, new Date()) },
];

const ACTIONS_COLUMN: Column<Row> = {
  name: "Actions",
  unnamed: true,
  right: true,
  cell: (consumer) => <ConsumerActions {...consumer} />,
};

const SECRET_COLUMNS: Column<SigningSecretUse>[] = [
  { name: "Position", cell: ({ position }) => position },
  { name: "Fingerprint", cell: ({ fingerprint }) => <code className="text-xs">{fingerprint}</code> },
  {
    name: "Last used",
    cell: ({ lastUsedAt }) =>
      lastUsedAt ? formatTime(lastUsedAt, new Date()) : <span className="text-soft">Never</span>,
  },
  { name: "In the last 24 hours", right: true, cell: ({ lastDay }) => plural(lastDay, "delivery", "deliveries") },
];

export default async function SettingsPage(): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const { status, secrets, deployment } = await readPipeline(instance, actor);
  const { settings } = instance;
  const standstill = standstillOf(status);
  const engineer = hasRole(actor, "engineer");
  const pauseAll = engineer && status.hold?.code !== "paused" && (
    <Confirm label="Pause everything" title="Pause everything">
      <ActionForm action={pauseAction} className="space-y-3">
        <p className="text-soft">
          Deliveries are still stored. Nothing is read from Stripe, and no handler or forward runs, until someone
          resumes.
        </p>
        <Submit primary>Pause</Submit>
      </ActionForm>
    </Confirm>
  );
  return (
    <>
      <SettingsHeader actor={actor} path="/settings" />
      <Holds status={status} actor={actor} />
      {status.consumers.map((consumer) => {
        const advice = adviceOn(consumer);
        return (
          advice && (
            <Callout key={consumer.name} tone="warn" title={consumer.name}>
              <Message text={advice} />
            </Callout>
          )
        );
      })}
      <Section
        title="Handlers and destinations"
        note="A name is registered by the first worker that has it, and gets tasks until it is retired."
        actions={
          <>
            <LiveRefresh seconds={3} />
            {pauseAll}
          </>
        }
      >
        <Table
          label="Handlers and destinations"
          columns={[...CONSUMER_COLUMNS, engineer && ACTIONS_COLUMN]}
          rows={status.consumers.map((consumer) => ({ ...consumer, standstill }))}
          keyOf={({ name }) => name}
          empty="There are none. Stripe is mirrored, and nothing acts on it yet."
        />
      </Section>
      <Section
        title="Signing secrets"
        note="A delivery counts for the first secret in STRIPE_WEBHOOK_SECRET that verifies it. To rotate, put the new one first. Once deliveries arrive and the old one is no longer used, remove it."
      >
        <Table
          label="Signing secrets"
          columns={SECRET_COLUMNS}
          rows={secrets}
          keyOf={({ position }) => String(position)}
          empty="STRIPE_WEBHOOK_SECRET is not set where the console runs."
        />
      </Section>
      <Section title="This deployment">
        <Card>
          <Details
            rows={[
              ["Stripe account", status.accountId ?? "Not confirmed yet"],
              [
                "Endpoint",
                <code key="endpoint" className="select-all text-xs">
                  {deployment.endpoint ?? "/api/webhooks/stripe"}
                </code>,
              ],
              ["Runner", deployment.runner],
              ["Last tick", <Ago key="tick" at={status.tickedAt} />],
              ["Database", settings.database.url ? "PostgreSQL" : "Embedded (PGlite)"],
              ["Running release", deployment.releases.join(", ") || "No worker is alive"],
              ["Grace when past due", plural(deployment.graceDays, "day")],
            ]}
          />
        </Card>
      </Section>
    </>
  );
}
