import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireViewer } from "@/app/_server/viewer.ts";
import { Badge } from "@/app/_ui/badge.tsx";
import { Callout } from "@/app/_ui/callout.tsx";
import { PageHeader, Section } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { LiveRefresh } from "@/app/_ui/live-refresh.tsx";
import { type Column, Table } from "@/app/_ui/table.tsx";
import { Ago, Time } from "@/app/_ui/time.tsx";
import { formatSpan } from "@/lib/core/text/times.ts";
import { sentenceCase } from "@/lib/core/text/words.ts";
import { masked } from "@/lib/inspect/views/mask.ts";
import { type AlertRow, listAlerts, type NoticeRow } from "@/lib/operations/alerts/list.ts";
import { hasAlertChannel, NO_ALERT_CHANNEL } from "@/lib/operations/health/concerns.ts";

export const metadata: Metadata = { title: "Alerts" };

function Notice({ status, channel, error, dueAt, sentAt }: NoticeRow): ReactNode {
  const name = `${channel === "email" ? "E-mail" : channel.replace("webhook", "Webhook")}${status === "resolved" ? " (resolved)" : ""}`;
  if (sentAt || !error) return <div className="text-soft">{`${name}: ${sentAt ? "sent" : "sending"}`}</div>;
  return <div className="text-bad">{`${name}: ${dueAt ? "retrying" : "given up"}. ${error}`}</div>;
}

const COLUMNS: Column<AlertRow>[] = [
  {
    name: "Severity",
    cell: ({ severity, resolvedAt }) => (
      <Badge tone={resolvedAt ? "plain" : severity === "critical" ? "bad" : "warn"}>{sentenceCase(severity)}</Badge>
    ),
  },
  {
    name: "Alert",
    wraps: true,
    cell: ({ title, detail, path }) => (
      <>
        <Link href={path} className="font-medium hover:text-accent hover:underline">
          {title}
        </Link>
        <div className="text-soft">
          <Message text={detail} />
        </div>
      </>
    ),
  },
  {
    name: "Notices",
    from: "lg",
    wraps: true,
    cell: ({ notices }) =>
      notices.length === 0 ? (
        <span className="text-soft">None was sent</span>
      ) : (
        notices.map((notice) => <Notice key={notice.status + notice.channel} {...notice} />)
      ),
  },
];

export default async function AlertsPage(): Promise<ReactNode> {
  const { instance, actor } = await requireViewer();
  const [alerts, installation] = await Promise.all([
    listAlerts(instance.db, actor),
    instance.db.installation.findFirstOrThrow(),
  ]);
  const { firing, resolved } = masked(alerts);
  return (
    <>
      <PageHeader title="Alerts" actions={<LiveRefresh seconds={10} />}>
        One alert for each cause. It resolves by itself when the cause is gone.
      </PageHeader>
      {!hasAlertChannel(instance, installation) && (
        <Callout tone={installation.livemode ? "warn" : "plain"} title={NO_ALERT_CHANNEL.title}>
          <Message text={NO_ALERT_CHANNEL.detail} />
        </Callout>
      )}
      <Section title="Firing">
        <Table
          label="Firing alerts"
          rows={firing}
          keyOf={({ id }) => id}
          empty="No alert is firing."
          columns={[
            ...COLUMNS,
            { name: "Fired", from: "sm", right: true, cell: ({ firedAt }) => <Ago at={firedAt} /> },
          ]}
        />
      </Section>
      <Section title="Resolved">
        <Table
          label="Resolved alerts"
          rows={resolved}
          keyOf={({ id }) => id}
          empty="None yet."
          columns={[
            ...COLUMNS,
            { name: "Fired (UTC)", from: "sm", right: true, cell: ({ firedAt }) => <Time at={firedAt} bare /> },
            {
              name: "Lasted",
              from: "xl",
              right: true,
              cell: ({ firedAt, resolvedAt }) => resolvedAt && formatSpan(resolvedAt.getTime() - firedAt.getTime()),
            },
          ]}
        />
      </Section>
    </>
  );
}
