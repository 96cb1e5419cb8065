export interface ActionResult {
  done?: true;
  problem?: string;
  /** A link or a token, which is shown this once. */
  reveal?: { id: string; label: string; text: string };
}

export type Action = (previous: ActionResult, form: FormData) => Promise<ActionResult>;

export const NOTICE_COOKIE = "hookledger.notice";

/** Tells one posting of a form without script from the next. */
export const SUBMISSION_FIELD = "submission";
