import type { ReactNode } from "react";
import { isKnownId } from "@/lib/inspect/views/paths.ts";
import { CopyButton } from "./copy-button.tsx";
import { Card } from "./frame.tsx";
import { Id } from "./link.tsx";

/** A 5 MB payload must not become a page of a million elements. */
const MAX_TREE_CHARACTERS = 60_000;
const MAX_TEXT_CHARACTERS = 500_000;

function Value({ value }: { value: unknown }): ReactNode {
  if (typeof value !== "string") {
    return <span className={value === null ? "text-soft" : "text-warn"}>{JSON.stringify(value)}</span>;
  }
  return isKnownId(value) ? <Id id={value} /> : <span className="text-good">{JSON.stringify(value)}</span>;
}

function Members({ of, openLevels }: { of: object; openLevels: number }): ReactNode {
  return Object.entries(of).map(([name, value]) => {
    const size = typeof value === "object" && value !== null ? Object.keys(value).length : 0;
    if (size === 0) {
      return (
        <div key={name} className="pl-3">
          {name}: <Value value={value} />
        </div>
      );
    }
    return (
      <details key={name} open={openLevels > 0}>
        <summary className="marker:text-soft">
          {name} <span className="text-soft">{Array.isArray(value) ? `[${size}]` : `{${size}}`}</span>
        </summary>
        <div className="ml-1 border-l pl-2.5">
          <Members of={value} openLevels={openLevels - 1} />
        </div>
      </details>
    );
  });
}

export function Json({ value, openLevels = 0 }: { value: object; openLevels?: number }): ReactNode {
  const text = JSON.stringify(value, null, 2);
  const cut = text.length > MAX_TEXT_CHARACTERS;
  return (
    <Card className="wrap-anywhere relative bg-wash p-3 font-mono text-xs leading-6">
      <div className="float-right font-sans">{!cut && <CopyButton text={text} label="Copy JSON" small />}</div>
      {text.length <= MAX_TREE_CHARACTERS ? (
        <Members of={value} openLevels={openLevels} />
      ) : (
        <pre className="whitespace-pre-wrap">
          {cut ? `${text.slice(0, MAX_TEXT_CHARACTERS)}\n… The rest is too long to show.` : text}
        </pre>
      )}
    </Card>
  );
}
