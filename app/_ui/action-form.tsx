"use client";

import { type ReactNode, type SubmitEvent, startTransition, useActionState, useEffect, useRef } from "react";
import type { Action } from "./action-result.ts";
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

/** A form that posts to a server action, with or without script, and shows what came back. */
export function ActionForm({ id, action, values = {}, working, className, children }: Props): ReactNode {
  const [result, send, pending] = useActionState(action, {});
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (result.done) form.current?.reset();
  }, [result]);

  // Left to itself, React would also clear what was typed when the action refuses it.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    if (!pending) startTransition(() => send(data));
  }

  return (
    <form id={id} ref={form} action={send} onSubmit={submit} aria-busy={pending} className="aria-busy:opacity-60">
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
