import { z } from "zod";

export function amount(min: number, max: number): z.ZodType<number> {
  const error = `use a number from ${min} to ${max}`;
  return z.coerce.number({ error }).min(min, error).max(max, error);
}

export function whole(min: number, max: number): z.ZodType<number> {
  const error = `use a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
}

export function address(example: string): z.ZodType<string, string> {
  return z.url({ protocol: /^https?$/, error: `use a full address such as ${example}` });
}

export function list<T>(item: z.ZodType<T, string>): z.ZodType<T[]> {
  return z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item));
}

export const flag: z.ZodType<boolean> = z.stringbool({ error: "use true or false" });

export function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

export function callable<Signature>(): z.ZodType<Signature> {
  return z.custom<Signature>((value) => typeof value === "function", "use a function");
}
