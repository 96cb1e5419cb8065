import type { ReactNode } from "react";
import { isKnownId } from "@/lib/inspect/views/paths.ts";
import { Id } from "./link.tsx";

/** A sentence in which Stripe ids are links. All else stays text. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return text.split(/\b([a-z]+_\w+)/).map((part, index) => (isKnownId(part) ? <Id key={index} id={part} /> : part));
}

/** One of our own messages, which are also written for terminals, and put commands between backticks. */
export function Message({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="text-[0.925em]">
        {part}
      </code>
    ),
  );
}
