import { createHash } from "node:crypto";

/** What an erasure leaves of an effect's key. The SQL function `hookledger.hashed_key` gives the same. */
function hashedKey(key: string): string {
  return `erased:${createHash("sha256").update(key).digest("hex").slice(0, 32)}`;
}

/** An effect is stored under one of these: its key or, after an erasure, the key's hash. */
export function storedKeys(key: string): string[] {
  return [key, hashedKey(key)];
}
