import { z } from "zod";
import { distinct } from "./collections.ts";
import { storable } from "./db/json.ts";
import { HookledgerError } from "./errors.ts";

/** Refuses what a person typed or asked for, with a message that says why. */
export function refuseInput(message: string): never {
  throw new HookledgerError("invalid_input", message, { permanent: true });
}

export function parseInput<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value);
  return parsed.success ? parsed.data : refuseInput(parsed.error.issues.map((issue) => issue.message).join(" "));
}

/** A short text in a request, trimmed. It may be empty. */
export const text = z
  .string()
  .trim()
  .max(500)
  .refine((value) => value.isWellFormed() && !value.includes("\0"), "It holds a character that is not text");

/** A short text that a person typed, trimmed and fit for a query. */
export function typedText(name: string, maxLength: number): z.ZodType<string, string> {
  return z
    .string(`Give one ${name}.`)
    .trim()
    .min(1, `Give a ${name}.`)
    .max(maxLength, `The ${name} can have at most ${maxLength} characters.`)
    .transform(storable);
}

/** Items of a list as people give them: repeated, or with commas or spaces between. Undefined if there are none. */
export function splitList(given: readonly string[] | undefined): string[] | undefined {
  const items = distinct(given?.flatMap((item) => item.split(/[\s,]+/)).filter(Boolean) ?? []);
  return items.length > 0 ? items : undefined;
}
