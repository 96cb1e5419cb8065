import type { ReactNode } from "react";
import { formatRelative, formatTime } from "@/lib/core/text/times.ts";

/** An exact time, with how long ago on hover. `bare` leaves the zone to a column's heading. */
export function Time({ at, bare }: { at: Date; bare?: boolean }): ReactNode {
  const now = new Date();
  return (
    <time dateTime={at.toISOString()} title={formatRelative(at, now)} className="whitespace-nowrap tabular-nums">
      {formatTime(at, now, { seconds: true, zone: !bare })}
    </time>
  );
}

/** How long ago, or how soon, with the exact time on hover. */
export function Ago({ at }: { at: Date | null | undefined }): ReactNode {
  if (!at) return <span className="text-soft">Never</span>;
  const now = new Date();
  return (
    <time dateTime={at.toISOString()} title={formatTime(at, now, { seconds: true })} className="whitespace-nowrap">
      {formatRelative(at, now)}
    </time>
  );
}
