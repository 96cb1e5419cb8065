"use client";

import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { type ReactNode, useEffect, useState, useTransition } from "react";
import { refreshAction } from "../_server/refresh.ts";

type Phase = "live" | "held" | "away";

const DOTS: Record<Phase, string> = { live: "bg-good", held: "bg-plot-warn", away: "bg-plot-bad" };

/** Rows must not move under the pointer, nor while someone selects, types or reads a dialog. */
function inUse(): boolean {
  const busy = "[data-live]:is(:hover, :has(:focus-visible, :checked)), main input:focus, :popover-open, dialog[open]";
  return document.hidden || getSelection()?.isCollapsed === false || document.querySelector(busy) !== null;
}

async function refresh(): Promise<Phase> {
  try {
    await refreshAction();
    return "live";
  } catch (error) {
    unstable_rethrow(error);
    if (unstable_isUnrecognizedActionError(error)) location.reload();
    return "away";
  }
}

/** Renders the page again at an interval. Lists that must hold still while in use are marked `data-live`. */
export function LiveRefresh({ seconds = 5 }: { seconds?: number }): ReactNode {
  const [on, setOn] = useState(true);
  const [phase, setPhase] = useState<Phase>("live");
  const [loading, startLoading] = useTransition();

  useEffect(() => {
    if (!on || loading) return;
    const timer = setInterval(() => {
      if (inUse()) setPhase((before) => (before === "away" ? before : "held"));
      else startLoading(async () => setPhase(await refresh()));
    }, seconds * 1000);
    return () => clearInterval(timer);
  }, [on, loading, seconds]);

  const titles = {
    live: `Refresh every ${seconds} s`,
    held: "Waiting while you use the page",
    away: "The server does not answer, so this page is out of date. It keeps trying.",
  };
  return (
    <button
      type="button"
      aria-pressed={on}
      title={titles[on ? phase : "live"]}
      onClick={() => setOn(!on)}
      className="button needs-script"
    >
      <span className={`size-2 rounded-full ${on ? DOTS[phase] : "bg-plot-quiet"}`} />
      {on && phase === "away" ? "Reconnecting…" : "Auto-refresh"}
    </button>
  );
}
