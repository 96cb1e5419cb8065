import { type ReactNode, useId } from "react";

interface Props {
  /** The button that opens it. */
  label: ReactNode;
  title: string;
  small?: boolean;
  children: ReactNode;
}

/** The attributes of a button that opens or closes a dialog. The browser does it, with no script. */
export function commandFor(id: string, command: "show-modal" | "close"): Record<string, string> {
  return { commandfor: id, command };
}

/** A second step before a change that is hard to undo. */
export function Confirm({ label, title, small, children }: Props): ReactNode {
  const id = useId();
  return (
    <>
      <button type="button" {...commandFor(id, "show-modal")} className={`button ${small ? "button-small" : ""}`}>
        {label}
      </button>
      <Dialog id={id} title={title}>
        {children}
      </Dialog>
    </>
  );
}

export function Dialog({ id, title, children }: { id: string; title: string; children: ReactNode }): ReactNode {
  return (
    <dialog
      id={id}
      closedby="any"
      aria-label={title}
      className="m-auto w-[min(28rem,calc(100vw-2rem))] whitespace-normal rounded-xl border bg-card p-5 text-left text-ink text-sm shadow-2xl backdrop:bg-[#0f111680]"
    >
      <div className="mb-2 flex items-start justify-between gap-4">
        <h2 className="wrap-anywhere font-semibold text-base">{title}</h2>
        <button type="button" {...commandFor(id, "close")} className="button button-small">
          Close
        </button>
      </div>
      {children}
    </dialog>
  );
}
