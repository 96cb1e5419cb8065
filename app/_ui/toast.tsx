"use client";

import { CircleCheck } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";

const SHOWN_MS = 5000;
const MS_PER_WORD = 250;

/** `stamped` is a time, the path that it is about, and a sentence. The time makes the same sentence show again. */
export function Toast({ stamped }: { stamped: string | undefined }): ReactNode {
  const [, path, ...words] = stamped?.split(" ") ?? [];
  const isHere = path === usePathname();
  const shownMs = SHOWN_MS + words.length * MS_PER_WORD;
  const [expired, setExpired] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setExpired(stamped), shownMs);
    return () => clearTimeout(timer);
  }, [stamped, shownMs]);
  return (
    <div role="status" className="pointer-events-none fixed inset-x-4 bottom-6 z-30 flex justify-center">
      {isHere && stamped !== expired && (
        <p className="flex max-w-2xl items-center gap-2 rounded-lg bg-ink px-3.5 py-2.5 font-medium text-page shadow-lg">
          <CircleCheck />
          <span className="wrap-anywhere min-w-0">{words.join(" ").replaceAll("`", "")}</span>
        </p>
      )}
    </div>
  );
}
