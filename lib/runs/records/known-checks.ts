import type { Pipeline } from "../../pipeline/pipeline.ts";

/** The team's checks, by name and type. A client has no config, and goes by what the workers report. */
export async function knownChecks({ db, role, checks }: Pipeline): Promise<Pipeline["checks"]> {
  return role === "worker" ? checks : ((await db.installation.findFirstOrThrow()).checks as Pipeline["checks"]);
}
