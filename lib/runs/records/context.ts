import type { Pipeline } from "../../pipeline/pipeline.ts";
import type { TeamCheck } from "./check.ts";

/** What runs need: the pipeline, and the checks of the team's own tables. */
export interface RunContext extends Pipeline {
  checks: TeamCheck[];
}
