import { InvalidArgumentError } from "commander";
import type { z } from "zod";

/** A commander parser that holds an option to the same rules, in the same words, as a setting. */
export function parsedBy<T>(schema: z.ZodType<T>): (text: string) => T {
  return (text) => {
    const parsed = schema.safeParse(text.trim());
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`To fix it, ${parsed.error.issues[0]?.message}.`);
  };
}
