import type { Queryable } from "./db/client.ts";
import { refuseInput } from "./input.ts";

/** How many of something a page showed, and when. An action on "all of them" takes no more than that. */
export interface Shown {
  /** On the database's clock. */
  at: Date;
  count?: number;
}

/** Call it before the page's own reads. */
export async function shownAt(db: Queryable): Promise<Date> {
  const [{ at }] = await db.$queryRaw<[{ at: Date }]>`SELECT now()::timestamptz(3) AS at`;
  return at;
}

/** For a form's hidden field. */
export function formatShown({ at, count }: Shown): string {
  return `${at.getTime()}-${count ?? ""}`;
}

export function parseShown(text: string): Shown {
  const [, at, count] = /^(\d{13})-(\d{0,9})$/.exec(text) ?? refuseInput("The page is out of date. Load it again.");
  return { at: new Date(Number(at)), count: count ? Number(count) : undefined };
}

/** Time alone cannot tell every latecomer, such as one whose commit was under way while the page was read. */
export function refuseMoreThanShown(count: number, shown: Shown | undefined): void {
  if (count > (shown?.count ?? Infinity))
    refuseInput("There are more of these than the page showed, so nothing was changed. Look again.");
}

const MOST_AUDITED = 1000;

/** For the audit entry of a bulk action: which it took. */
export function auditedList(ids: (string | null)[]): string[] {
  return [...new Set(ids)].filter((id) => id !== null).slice(0, MOST_AUDITED);
}
