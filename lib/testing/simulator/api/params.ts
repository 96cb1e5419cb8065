import qs from "qs";
import { type Fields, isFields } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import type { Range } from "../state/collection.ts";
import { invalidParameter, unknownParameter } from "./answers.ts";

/** A request that has been let in. */
export interface Call {
  account: Account;
  path: string;
  /** The query and the form body together. */
  params: Fields;
  version: string;
  /** Throws if the key may not read this type. */
  mayRead(type: string): void;
}

export const PAGING = ["limit", "starting_after", "ending_before", "expand"];

export function parseForm(text: string): Fields {
  const params = qs.parse(text, { allowSparse: true, arrayLimit: 100 });
  // Metadata whose keys are all numbers is written just like an array.
  return Array.isArray(params.metadata) ? { ...params, metadata: { ...params.metadata } } : params;
}

export function allowOnly(params: Fields, allowed: readonly string[]): void {
  const unknown = Object.keys(params).find((name) => !allowed.includes(name));
  if (unknown) throw unknownParameter(unknown);
}

export function limitOf(params: Fields, otherwise = 10): number {
  if (params.limit === undefined) return otherwise;
  const limit = integer("limit", params.limit);
  if (limit < 1)
    throw invalidParameter("limit", "This value must be greater than or equal to 1.", "parameter_invalid_integer");
  return Math.min(limit, 100);
}

export function cursorOf(params: Fields): { param: "starting_after" | "ending_before"; id: string } | undefined {
  if (params.starting_after && params.ending_before) {
    throw invalidParameter(
      "ending_before",
      "You may only specify one of these parameters: ending_before, starting_after.",
    );
  }
  const param = params.ending_before ? "ending_before" : "starting_after";
  return params[param] ? { param, id: String(params[param]) } : undefined;
}

export function stringsOf(param: string, value: unknown, most = 100): string[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) throw invalidParameter(param, `Invalid array: ${param}`);
  if (value.length > most) throw invalidParameter(param, `${param} can hold at most ${most} values.`);
  return value.map(String);
}

/** An exact value, or any of `gt`, `gte`, `lt` and `lte`. */
export function rangeOf(param: string, value: unknown, parse = integer): Range {
  const range = { from: Number.NEGATIVE_INFINITY, to: Number.POSITIVE_INFINITY };
  if (value === undefined) return range;
  for (const [bound, text] of Object.entries(isFields(value) ? value : { gte: value, lte: value })) {
    if (!["gt", "gte", "lt", "lte"].includes(bound)) throw unknownParameter(`${param}[${bound}]`);
    const at = parse(`${param}[${bound}]`, text);
    if (bound.startsWith("g")) range.from = Math.max(range.from, bound === "gt" ? at + 1 : at);
    else range.to = Math.min(range.to, bound === "lt" ? at - 1 : at);
  }
  return range;
}

function integer(param: string, value: unknown): number {
  if (typeof value === "string" && /^-?\d+$/.test(value)) return Number(value);
  throw invalidParameter(param, `Invalid integer: ${value}`, "parameter_invalid_integer");
}
