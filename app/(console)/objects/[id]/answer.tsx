import type { ReactNode } from "react";
import { TONES } from "@/app/_ui/badge.tsx";
import { ToneIcon } from "@/app/_ui/callout.tsx";
import { CopyButton } from "@/app/_ui/copy-button.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { LinkedText } from "@/app/_ui/linked-text.tsx";
import { Time } from "@/app/_ui/time.tsx";
import type { Fact } from "@/lib/inspect/summary/fact.ts";
import { FACT_NAMES, type Summary } from "@/lib/inspect/summary/summarise.ts";
import { pathOfEvent } from "@/lib/inspect/views/paths.ts";

function FactColumn({ name, fact }: { name: string; fact: Fact }): ReactNode {
  return (
    <section aria-label={name} className="wrap-anywhere min-w-0 space-y-1.5 p-4">
      <h2 className="flex items-center gap-1.5 font-semibold">
        <ToneIcon tone={fact.tone} />
        {name}
      </h2>
      <p>
        <LinkedText text={fact.headline} />
      </p>
      {fact.lines.map((line) => (
        <p key={line} className="text-soft">
          <LinkedText text={line} />
        </p>
      ))}
    </section>
  );
}

function Causes({ causes }: Pick<Summary, "causes">): ReactNode {
  if (causes.length === 0) return null;
  return (
    <p className="mt-0.5 text-ink">
      {causes.map(({ id, type, created }, index) => (
        <span key={id}>
          {index === 0 ? "Caused by " : ", then "}
          <Link href={pathOfEvent(id)}>{type}</Link> on <Time at={created} />
        </span>
      ))}
      .
    </p>
  );
}

export function Answer({ summary, address }: { summary: Summary; address: string }): ReactNode {
  const [next, ...lines] = summary.stripe.lines;
  // Where Stripe's side is the whole answer, its column need not say it again.
  const stripe =
    next && summary.answer === summary.stripe.headline ? { ...summary.stripe, headline: next, lines } : summary.stripe;
  return (
    <div className="overflow-hidden rounded-lg border bg-card">
      <section
        aria-label="Answer"
        className={`flex flex-wrap items-start gap-x-6 gap-y-3 p-4 ${summary.tone === "plain" ? "bg-wash" : TONES[summary.tone]}`}
      >
        <div className="flex min-w-0 flex-1 basis-72 gap-2.5">
          <ToneIcon tone={summary.tone} className="mt-0.5 size-5" />
          <div className="wrap-anywhere min-w-0">
            <p className="font-medium text-base text-ink">
              <LinkedText text={summary.answer} />
            </p>
            <Causes causes={summary.causes} />
            <p className="mt-0.5 text-soft">
              <LinkedText text={summary.freshness} />
            </p>
          </div>
        </div>
        <CopyButton text={`${summary.text}\n${address}`} label="Copy summary" />
      </section>
      <div className="grid border-t max-lg:divide-y lg:grid-cols-3 lg:divide-x">
        <FactColumn name={FACT_NAMES.stripe} fact={stripe} />
        <FactColumn name={FACT_NAMES.handlers} fact={summary.handlers} />
        <FactColumn name={FACT_NAMES.tables} fact={summary.tables} />
      </div>
    </div>
  );
}
