import { scaleLinear, scaleUtc } from "d3-scale";
import type { ReactNode } from "react";
import { formatTime } from "@/lib/core/text/times.ts";
import { formatCount } from "@/lib/core/text/words.ts";

const FILLS = {
  main: ["fill-plot", "bg-plot"],
  quiet: ["fill-plot-quiet", "bg-plot-quiet"],
  warn: ["fill-plot-warn", "bg-plot-warn"],
  bad: ["fill-plot-bad", "bg-plot-bad"],
} as const;

const PHONE_TICKS = 4;

export interface Series {
  name: string;
  fill: keyof typeof FILLS;
}

export interface Bar {
  from: Date;
  to: Date;
  /** One per series, stacked from the bottom. Null where nothing was counted. */
  values: number[] | null;
  href?: string;
}

interface Props {
  label: string;
  series: Series[];
  bars: Bar[];
  format?: (value: number) => string;
  /** A card a third of the page wide. */
  narrow?: boolean;
}

function sum(values: number[] | null): number {
  return (values ?? []).reduce((total, value) => total + value, 0);
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

function tickLabel(at: Date): string {
  const [day = "", clock = ""] = formatTime(at, at, { seconds: at.getUTCSeconds() > 0, zone: false }).split(
    / (?=\d\d:)/,
  );
  return clock === "00:00" ? day : clock;
}

/** Drawn on the server with attributes alone, since the content security policy allows no inline style. */
export function BarChart({ label, series, bars, format = formatCount, narrow }: Props): ReactNode {
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return null;
  const peak = Math.max(...bars.map((bar) => sum(bar.values)));
  const y = scaleLinear([0, Math.max(peak, 1)], [0, 1]).nice(2);
  const x = scaleUtc([first.from, last.to], [0, 1]);
  const width = 1 / bars.length;
  const now = new Date();

  function describe({ from, values }: Bar): string {
    const parts = series.flatMap(({ name }, index) => (values?.[index] ? [`${name}: ${format(values[index])}`] : []));
    return [formatTime(from, now, { seconds: true }), ...(values ? parts : ["Not counted"])].join("\n");
  }

  return (
    <figure aria-label={`${label}. The highest bar is ${format(peak)}.`}>
      <div className="flex justify-between gap-3 pb-1 text-soft text-xs">
        <span className="whitespace-nowrap tabular-nums">{peak > 0 ? format(y.domain()[1] ?? peak) : "\u00a0"}</span>
        <span className="flex flex-wrap justify-end gap-x-3">
          {series.length > 1 &&
            series.map(({ name, fill }) => (
              <span key={name} className="flex items-center gap-1">
                <span className={`size-2 rounded-xs ${FILLS[fill][1]}`} />
                {name}
              </span>
            ))}
        </span>
      </div>
      <svg aria-hidden="true" className="h-20 w-full border-b border-b-edge">
        <path d="M0 .5H4000M0 40.5H4000" className="stroke-line" strokeDasharray="2 3" />
        {bars.map((bar, position) => {
          const drawn = (
            <g key={bar.from.getTime()} className="group">
              <title>{describe(bar)}</title>
              <rect
                x={percent(position * width)}
                width={percent(width)}
                height="100%"
                className={`group-hover:fill-fill ${bar.values ? "fill-transparent" : "fill-fill/70"}`}
              />
              {bar.values?.map((value, index, values) => {
                // One failure among thousands must still show.
                const height = Math.max(y(value), 0.025);
                const top = Math.min(y(sum(values.slice(0, index))) + height, 1);
                return (
                  value > 0 && (
                    <rect
                      key={series[index]?.name}
                      x={percent((position + 0.12) * width)}
                      width={percent(width * 0.76)}
                      y={percent(1 - top)}
                      height={percent(height)}
                      rx="1"
                      className={FILLS[series[index]?.fill ?? "main"][0]}
                    />
                  )
                );
              })}
            </g>
          );
          // The keyboard's way to the same place is the time filter, not sixty tab stops.
          return bar.href ? (
            <a key={bar.from.getTime()} href={bar.href} tabIndex={-1}>
              {drawn}
            </a>
          ) : (
            drawn
          );
        })}
      </svg>
      <svg aria-hidden="true" className="h-5 w-full fill-soft text-[11px] tabular-nums">
        {x
          .ticks(narrow ? 4 : 6)
          .filter((at) => x(at) > 0.06 && x(at) < 0.94)
          .map((at, index, { length }) => (
            <text
              key={at.getTime()}
              x={percent(x(at))}
              y="15"
              textAnchor="middle"
              className={index % Math.ceil(length / PHONE_TICKS) === 0 ? undefined : "max-sm:hidden"}
            >
              {tickLabel(at)}
            </text>
          ))}
      </svg>
    </figure>
  );
}

export function Meter({
  label,
  share,
  fill = "main",
}: {
  label: string;
  share: number;
  fill?: Series["fill"];
}): ReactNode {
  const clamped = Math.min(Math.max(share, 0), 1);
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={Math.round(clamped * 100)}>
      <svg aria-hidden="true" className="h-2 w-full rounded-full bg-fill">
        <rect width={percent(clamped)} height="100%" rx="4" className={FILLS[fill][0]} />
      </svg>
    </div>
  );
}
