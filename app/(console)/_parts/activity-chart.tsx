import type { ReactNode } from "react";
import { BarChart, type Series } from "@/app/_ui/bar-chart.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { hrefWith } from "@/app/_ui/href.ts";
import { COUNT_LIMIT } from "@/lib/core/db/sql.ts";
import { formatCount } from "@/lib/core/text/words.ts";
import type { Activity } from "@/lib/inspect/lists/activity.ts";
import type { Params } from "@/lib/inspect/views/params.ts";
import type { Span } from "@/lib/inspect/views/span.ts";
import { spanInWords, TimePresets, timeParam } from "./time-filter.tsx";

interface Props {
  path: string;
  params: Params;
  span: Span;
  activity: Activity;
  series: (Series & { kinds: string[] })[];
}

/** A count that may have been cut off at the limit. */
export function cappedInWords(count: number, limit = COUNT_LIMIT): string {
  return count > limit ? `${formatCount(limit)}+` : formatCount(count);
}

export function ActivityChart({ path, params, span, activity, series }: Props): ReactNode {
  const bars = activity.bars.map(({ from, to, counts }) => ({
    from,
    to,
    values: counts && series.map(({ kinds }) => kinds.reduce((sum, kind) => sum + (counts[kind] ?? 0), 0)),
    href: hrefWith(path, params, { from: timeParam(from), to: timeParam(to) }),
  }));
  return (
    <Card className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p>
          <span className="font-medium">{spanInWords(span)}</span>
          <span className="ml-2 text-soft">
            {activity.cutOffAt && `The chart counts the newest ${formatCount(activity.cutOffAt)}. `}
            {bars.length > 0 && "Click a bar to zoom in."}
          </span>
        </p>
        <TimePresets path={path} params={params} />
      </div>
      <BarChart label="Activity" series={series} bars={bars} />
    </Card>
  );
}
