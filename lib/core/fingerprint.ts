import { createHash } from "node:crypto";

/** A short, stable name for values that must not be shown or are too long to be. */
export function fingerprint(parts: readonly unknown[], length = 12): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, length);
}
