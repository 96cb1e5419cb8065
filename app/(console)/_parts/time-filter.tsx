import type { ReactNode } from "react";
import { TextField } from "@/app/_ui/fields.tsx";
import { hrefWith, shown } from "@/app/_ui/href.ts";
import { Segments } from "@/app/_ui/tabs.tsx";
import { formatTime } from "@/lib/core/text/times.ts";
import type { Params } from "@/lib/inspect/views/params.ts";
import type { Span } from "@/lib/inspect/views/span.ts";

const PRESETS = ["1h", "24h", "7d", "30d"];

export function TimePresets({ path, params }: { path: string; params: Params }): ReactNode {
  const tabs = [...PRESETS, ""].map((from) => ({
    name: from || "All",
    href: hrefWith(path, params, { from, to: undefined }),
    current: shown(params, "from") === from && !shown(params, "to"),
  }));
  return <Segments label="Time" tabs={tabs} />;
}

export function TimeFields({ params }: { params: Params }): ReactNode {
  const className = "min-w-36 flex-1";
  return (
    <>
      <TextField
        label="From (UTC)"
        name="from"
        defaultValue={shown(params, "from")}
        placeholder="2h, or a date"
        className={className}
      />
      <TextField
        label="To (UTC)"
        name="to"
        defaultValue={shown(params, "to")}
        placeholder="Now"
        className={className}
      />
    </>
  );
}

/** The span as it was understood, with its zone. */
export function spanInWords({ from, to }: Span): string {
  const time = (at: Date): string => formatTime(at, new Date(), { seconds: true });
  if (from) return to ? `${time(from)} to ${time(to)}` : `Since ${time(from)}`;
  return to ? `Before ${time(to)}` : "All time";
}

/** A time as it goes into an address. */
export function timeParam(at: Date): string {
  return at.toISOString().replace(".000Z", "Z");
}

/** The page's parameters with its window as it stands now, so that `1h` means the same hour when a link is followed. */
export function withFixedWindow(params: Params, { from, to }: Span, now: Date): Params {
  return { ...params, from: from && timeParam(from), to: timeParam(to ?? now) };
}
