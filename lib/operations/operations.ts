import type { OpenDatabase } from "../core/db/open.ts";
import type { Settings } from "../core/settings/settings.ts";
import type { RunContext } from "../runs/records/context.ts";
import type { IntakeWatch } from "./health/intake.ts";

/** What watching over a deployment needs. */
export interface Operations extends RunContext {
  settings: Settings;
  database: OpenDatabase;
  intake: IntakeWatch;
  /** The read budget's limit when it was last measured, which is slow, and when that was in Unix milliseconds. */
  lastBudget: { limit: number; at: number };
}
