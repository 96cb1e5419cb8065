/** One kind of work. Naming it to a runner says only "this may be due": what is due stands in Postgres. */
export type Work = { kind: "sync"; background: boolean } | { kind: "tasks"; consumer: string } | { kind: "runs" };

export const LIVE_SYNC: Work = { kind: "sync", background: false };
export const BACKGROUND_SYNC: Work = { kind: "sync", background: true };
export const RUNS: Work = { kind: "runs" };

/** What a runner passes to a run-once function. */
export interface BatchOptions {
  /** Asks it to start nothing new. */
  signal?: AbortSignal;
  inngestRunId?: string;
  /** Called when it will start nothing more and still waits for something slow, so that another batch may start. */
  onWaiting?(): void;
}

/** A batch stops claiming after this long, which bounds a step. */
export const CLAIM_FOR_MS = 10_000;
/** How soon a batch that waits for something slow notices new work. */
export const LOOK_AGAIN_MS = 100;

export function nameOf(work: Work): string {
  if (work.kind === "tasks") return `tasks:${work.consumer}`;
  return work.kind === "sync" && work.background ? "sync:background" : work.kind;
}

/** Says that `work`, or anything, may be due. It is a hint: it never fails, and losing it only delays. */
export type Wake = (work?: Work) => Promise<void>;
