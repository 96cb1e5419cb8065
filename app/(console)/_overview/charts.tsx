import type { ReactNode } from "react";
import { BarChart, type Series } from "@/app/_ui/bar-chart.tsx";
import { Card, Section } from "@/app/_ui/frame.tsx";
import { hrefWith } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import { formatDuration } from "@/lib/core/text/times.ts";
import { formatCount } from "@/lib/core/text/words.ts";
import { sum } from "@/lib/operations/metrics/flows.ts";
import type { Levels } from "@/lib/operations/metrics/levels.ts";
import type { Overview, OverviewBar } from "@/lib/operations/metrics/overview.ts";
import { timeParam } from "../_parts/time-filter.tsx";

interface Chart {
  name: string;
  figure: string;
  /** What the figure covers. */
  note: string;
  href: string;
  /** Its page has a time filter, so a bar leads to its own stretch. */
  zooms?: true;
  series: (Series & { of: (bar: OverviewBar) => number | null | undefined })[];
  format?: (value: number) => string;
}

function duration(ms: number | null): string {
  return ms === null ? "None" : formatDuration(ms);
}

function chartsOf({ total, levels }: Overview): Record<string, Chart[]> {
  const level = (name: string, key: keyof Levels, fill: Series["fill"], href: string, format = formatCount): Chart => ({
    name,
    figure: format(levels[key]),
    note: "now",
    href,
    series: [{ name, fill, of: (bar) => bar.levels?.[key] }],
    format,
  });
  return {
    Endpoint: [
      {
        name: "Answers",
        figure: formatCount(sum(Object.values(total.answers))),
        note: total.serverErrors > 0 ? `${formatCount(total.serverErrors)} were server errors` : "in all",
        href: "/deliveries",
        zooms: true,
        series: [
          { name: "2xx", fill: "main", of: ({ answers }) => answers[200] },
          { name: "4xx", fill: "warn", of: ({ answers }) => sum([answers[400], answers[413], answers[429]]) },
          { name: "5xx", fill: "bad", of: ({ serverErrors }) => serverErrors },
        ],
      },
      {
        name: "Signature failures",
        figure: formatCount(total.signatureFailures),
        note: "in all",
        href: "/deliveries",
        zooms: true,
        series: [{ name: "Failures", fill: "warn", of: (bar) => bar.signatureFailures }],
      },
      {
        name: "Time to answer",
        figure: duration(total.answerP95Ms),
        note: "p95",
        href: "/deliveries",
        zooms: true,
        series: [{ name: "p95", fill: "main", of: (bar) => bar.answerP95Ms }],
        format: formatDuration,
      },
    ],
    Pipeline: [
      level("Backlog", "backlog", "main", "/events?state=pending"),
      level("Oldest waiting", "oldestWaitingSeconds", "main", "/events?state=pending", (seconds) =>
        seconds ? formatDuration(seconds * 1000) : "0 s",
      ),
      level("Dead letters", "deadLetters", "bad", "/failures"),
      {
        name: "Received to processed",
        figure: duration(total.processingP95Ms),
        note: "p95",
        href: "/events",
        zooms: true,
        series: [{ name: "p95", fill: "main", of: (bar) => bar.processingP95Ms }],
        format: formatDuration,
      },
    ],
    Business: [
      {
        name: "Repairs",
        figure: formatCount(total.repairs),
        note: "in all",
        href: "/runs",
        series: [
          { name: "Events", fill: "main", of: (bar) => bar.recoveredEvents },
          { name: "Objects", fill: "quiet", of: (bar) => bar.repairedObjects },
        ],
      },
      level("Open findings", "openFindings", "warn", "/drift"),
      level("Paid but unfulfilled", "unfulfilled", "bad", "/failures"),
    ],
  };
}

function ChartCard({ chart, bars }: { chart: Chart; bars: OverviewBar[] }): ReactNode {
  const { name, figure, note, href, zooms, series, format } = chart;
  return (
    <Card className="px-4 pt-3 pb-1.5">
      <h3>
        <Link href={href} className="font-medium hover:text-accent hover:underline">
          {name}
        </Link>
      </h3>
      <p className="mb-1.5 text-soft">
        <span className="mr-1.5 font-semibold text-ink text-xl tabular-nums tracking-tight">{figure}</span>
        {note}
      </p>
      <BarChart
        narrow
        label={name}
        series={series}
        format={format}
        bars={bars.map((bar) => ({
          from: bar.from,
          to: bar.to,
          values: series.map(({ of }) => of(bar) ?? 0),
          href: zooms && hrefWith(href, { from: timeParam(bar.from), to: timeParam(bar.to) }),
        }))}
      />
    </Card>
  );
}

export function Charts(overview: Overview): ReactNode {
  return Object.entries(chartsOf(overview)).map(([title, charts]) => (
    <Section key={title} title={title}>
      <div className={`grid gap-3 ${charts.length === 4 ? "sm:grid-cols-2 xl:grid-cols-4" : "lg:grid-cols-3"}`}>
        {charts.map((chart) => (
          <ChartCard key={chart.name} chart={chart} bars={overview.bars} />
        ))}
      </div>
    </Section>
  ));
}
