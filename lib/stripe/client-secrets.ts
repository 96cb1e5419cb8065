import { HookledgerError } from "../core/errors.ts";

/** Stripe's own objects nest about a dozen levels. */
export const MAX_DEPTH = 64;

/** The address of a 3-D Secure or bank redirect, under `next_action`, repeats the secret in its query. */
const IN_ADDRESS = /client_secret=[\w%-]+/g;

/** A field's value as it may be stored. It fits `JSON.stringify` as a replacer. */
export function withoutClientSecret(field: string, value: unknown): unknown {
  if (field === "client_secret") return undefined;
  return typeof value === "string" ? value.replace(IN_ADDRESS, "client_secret=") : value;
}

/** Removes every client secret, at any depth, in place. Returns whether there was one. */
export function removeClientSecrets(value: object, depth = 1): boolean {
  if (depth > MAX_DEPTH) throw new HookledgerError("too_deep", `JSON is nested more than ${MAX_DEPTH} levels deep.`);
  const fields = value as Record<string, unknown>;
  let removed = false;
  for (const field of Object.keys(fields)) {
    const child = fields[field];
    const kept = withoutClientSecret(field, child);
    if (kept !== child) {
      removed = true;
      if (kept === undefined) delete fields[field];
      else fields[field] = kept;
    } else if (typeof child === "object" && child !== null && removeClientSecrets(child, depth + 1)) removed = true;
  }
  return removed;
}
