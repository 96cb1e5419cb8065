import type Stripe from "stripe";
import type { Settings } from "../../core/settings/settings.ts";
import type { Consumer } from "../../pipeline/consumers/consumer.ts";
import type { Asker } from "../../pipeline/consumers/needs.ts";
import type { TeamCheck } from "../../runs/records/check.ts";
import type { Operations } from "../operations.ts";

/** What the checks look at. */
export interface Target {
  settings: Settings;
  consumers: Consumer[];
  /** Whose needs the key and the endpoint must meet. */
  askers: Asker[];
  checks: TeamCheck[];
  stripe: Stripe;
  /** Null when the database cannot be read. The checks that need none still run. */
  instance: Operations | null;
  /** Where Stripe should deliver. */
  webhookUrl: string | undefined;
}

/** What one check saw. */
export type Note =
  | { status: "ok" | "skipped"; message: string }
  | { status: "warning" | "failed"; code: string; message: string; mend: string };

/** An app's handlers are in its own code, which a command does not load. Only the database knows them then. */
export function hasHandlers(consumers: Consumer[]): boolean {
  return consumers.some(({ kind }) => kind !== "destination");
}

export function ok(message: string): Note {
  return { status: "ok", message };
}

export function skipped(message: string): Note {
  return { status: "skipped", message };
}

export function warning(code: string, message: string, mend: string): Note {
  return { status: "warning", code, message, mend };
}

export function failed(code: string, message: string, mend: string): Note {
  return { status: "failed", code, message, mend };
}

/** An address without what may be secret in it. */
export function shown(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}
