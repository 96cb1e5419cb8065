import { isHookledgerError } from "../core/errors.ts";
import type { Reader } from "./reader.ts";

/** A whole event, snapshot or thin. It is empty after the 30 days for which Stripe keeps it. */
export function fetchEvent(
  reader: Reader,
  type: "event" | "v2.core.event",
  account: string,
  id: string,
): Promise<object> {
  const path = `${type === "event" ? "/v1" : "/v2/core"}/events/${encodeURIComponent(id)}`;
  return reader.get({ type, account, path }).catch((error: unknown) => {
    if (isHookledgerError(error, "not_found")) return {};
    throw error;
  });
}
