import type { Queryable } from "../../core/db/client.ts";
import { shortened } from "../../core/text/words.ts";
import { moneyIn } from "../../stripe/money/amounts.ts";
import { dateAt } from "../../stripe/object.ts";
import { masked } from "./mask.ts";

/** One field with two values, written for people. Null stands for no value. */
export interface FieldChange {
  path: string;
  before: string | null;
  after: string | null;
}

const TIME_FIELD = /(^created|_at|_date|_(start|end)|^next_payment_attempt|_anchor)$/;
const MAX_VALUE_LENGTH = 300;

function written(path: string, value: unknown, currency: string | null): string | null {
  if (value === null || value === undefined) return null;
  const field = path.includes("metadata") ? "" : (path.split(".").at(-1) ?? "");
  const time = TIME_FIELD.test(field) && dateAt({ value }, "value");
  if (time) return `${time.toISOString().slice(0, 19).replace("T", " ")} UTC`;
  const shown = masked(value);
  return (
    moneyIn(currency, field, value) ??
    shortened(typeof shown === "string" ? shown : JSON.stringify(shown), MAX_VALUE_LENGTH)
  );
}

/** From stored differences. A status goes first, since it is what people look for. */
export function fieldChanges(differences: unknown, currency: string | null = null): FieldChange[] {
  return (differences as { path: string; before?: unknown; after?: unknown }[])
    .map(({ path, before, after }) => ({
      path,
      before: written(path, before, currency),
      after: written(path, after, currency),
    }))
    .sort((a, b) => Number(b.path === "status") - Number(a.path === "status"));
}

/** The currency of each of these objects that has one. */
export async function currencies(db: Queryable, keys: string[]): Promise<Map<string, string | null>> {
  const rows = await db.$queryRaw<{ key: string; currency: string | null }[]>`
    SELECT key, data ->> 'currency' AS currency FROM hookledger.objects WHERE key = ANY(${keys}::text[])`;
  return new Map(rows.map(({ key, currency }) => [key, currency]));
}
