import { isDeepStrictEqual } from "node:util";
import { HookledgerError, messageOf } from "../../core/errors.ts";
import { dig, textAt } from "../../stripe/object.ts";
import type { TeamCheck, TeamRow } from "../records/check.ts";
import type { FieldDifference, FindingKind } from "../records/finding.ts";

type Judgement = { kind: FindingKind; differences: FieldDifference[] };

const PAYING = ["active", "trialing", "past_due"];

/** A row as JSON holds it. */
export function plainRow(row: TeamRow): TeamRow {
  return JSON.parse(
    JSON.stringify(row, (_name, value) => (typeof value === "bigint" ? String(value) : (value ?? null))),
  );
}

/** Drivers give big integers and decimals as text, and MySQL and SQLite give booleans as 1 and 0. */
function isSame(here: unknown, expected: unknown): boolean {
  if (typeof expected === "boolean") return here === expected || here === Number(expected);
  if (typeof expected === "number" && typeof here === "string") return here.trim() !== "" && Number(here) === expected;
  if (typeof expected === "string" && typeof here === "number") return String(here) === expected;
  return isDeepStrictEqual(here, expected);
}

function needsRowByDefault({ type }: TeamCheck, subject: object): boolean {
  if (type === "customer_state") return dig(subject, "hasAccess") === true;
  if (type === "fulfillment") return dig(subject, "state") === "fulfilled";
  return type !== "subscription" || PAYING.includes(String(dig(subject, "status")));
}

function ask<Answer>(object: object, question: () => Answer): Answer {
  try {
    return question();
  } catch (cause) {
    const id = textAt(object, "id") ?? textAt(object, "customerId");
    throw new HookledgerError("check_failed", `It threw for ${id}: ${messageOf(cause)}`, { cause });
  }
}

function differencesOf(row: TeamRow, expected: TeamRow): FieldDifference[] {
  return Object.entries(expected).flatMap(([path, stripe]) => {
    if (!(path in row)) {
      throw new HookledgerError(
        "check_failed",
        `It expects “${path}”, but its rows have only ${Object.keys(row).join(", ")}.`,
      );
    }
    return isSame(row[path], stripe) ? [] : [{ path, here: row[path], stripe }];
  });
}

/** How a team's rows disagree with its subject, which is null if Stripe has none. */
export function judgeRows(check: TeamCheck, object: object | null, rows: TeamRow[]): Judgement | null {
  const answer = object && ask(object, () => check.expect(object));
  const [first] = rows;
  if (!object || !answer) {
    return first
      ? { kind: "no_object", differences: Object.entries(first).map(([path, here]) => ({ path, here })) }
      : null;
  }
  const expected = plainRow(answer);
  if (!first) {
    const isNeeded = ask(object, () => check.needsRow?.(object)) ?? needsRowByDefault(check, object);
    return isNeeded
      ? { kind: "no_row", differences: Object.entries(expected).map(([path, stripe]) => ({ path, stripe })) }
      : null;
  }
  const differences = rows.map((row) => differencesOf(row, expected)).find((found) => found.length > 0);
  return differences ? { kind: "different", differences } : null;
}
