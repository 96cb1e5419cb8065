"use client";

import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { type ReactNode, type SubmitEvent, useActionState, useEffect, useRef, useState, useTransition } from "react";
import { type Action, type ActionResult, SUBMISSION_FIELD } from "./action-result.ts";
import { CopyButton } from "./copy-button.tsx";

interface Props {
  /** For fields that stand outside it. */
  id?: string;
  action: Action;
  /** Sent with the form. */
  values?: Record<string, string | undefined>;
  /** The ids of the links or tokens that still work. One that the action revealed is shown only while it is among them. */
  working?: string[];
  className?: string;
  children: ReactNode;
}

/** An action can turn its button into the opposite one sooner than this, as Pause does. */
const DOUBLE_CLICK_MS = 500;

/** Why an action gave no answer. */
function explain(error: Error & { digest?: string }): ActionResult {
  unstable_rethrow(error);
  const { digest } = error;
  if (unstable_isUnrecognizedActionError(error))
    return { problem: "Nothing was done, because the console has been updated. Load the page again." };
  if (digest) return { problem: `The server failed. Its log has the cause, under ${digest}.` };
  return {
    problem: "The server did not answer, so this may not have been done. Check your connection, and try again.",
  };
}

/** A form that posts to a server action, with or without script, and shows what came back. */
export function ActionForm({ id, action, values = {}, working, className, children }: Props): ReactNode {
  const [posted, post] = useActionState(action, {});
  const [sent, setSent] = useState<ActionResult>();
  const [pending, startSending] = useTransition();
  const [isSettling, setSettling] = useState(false);
  const result = sent ?? posted;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (result.done) form.current?.reset();
  }, [result]);

  // Left to itself, React would clear what was typed when the action refuses it, and drop the page when it fails.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    data.delete(SUBMISSION_FIELD);
    setSettling(true);
    setTimeout(() => setSettling(false), DOUBLE_CLICK_MS);
    startSending(async () => {
      const answer = await action({}, data).catch(explain);
      startSending(() => setSent(answer));
    });
  }

  return (
    <form
      id={id}
      ref={form}
      action={post}
      onSubmit={submit}
      aria-busy={pending}
      className={`aria-busy:opacity-60 ${isSettling ? "**:[button]:pointer-events-none" : ""}`}
    >
      <input
        type="hidden"
        name={SUBMISSION_FIELD}
        value={typeof window === "undefined" ? crypto.randomUUID() : ""}
        suppressHydrationWarning
      />
      {Object.entries(values).map(
        ([name, value]) => value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <div className={className}>{children}</div>
      {result.problem && (
        <p role="alert" className="mt-2 max-w-prose whitespace-normal text-left text-bad">
          {result.problem}
        </p>
      )}
      {result.reveal && working?.includes(result.reveal.id) && (
        <div className="mt-3 whitespace-normal rounded-md bg-accent-wash p-3 text-left">
          <p className="font-medium">{result.reveal.label}</p>
          <div className="mt-1.5 flex items-center justify-between gap-3">
            <output className="wrap-anywhere select-all font-mono text-xs">{result.reveal.text}</output>
            <CopyButton text={result.reveal.text} label="Copy" small />
          </div>
        </div>
      )}
    </form>
  );
}
