import { plural } from "../lib/core/text/words.ts";
import * as names from "../lib/pipeline/deployment/retire.ts";
import { commandActor } from "./environment.ts";
import { withDatabase } from "./with-database.ts";

export function retire(name: string, { oldTypes }: { oldTypes?: boolean }): Promise<void> {
  return withDatabase(async (db) => {
    const dismissed = await (oldTypes ? names.retireOldTypes : names.retire)(db, commandActor(), name);
    console.log(
      `Retired ${oldTypes ? `the old types of ${name}` : name}, and dismissed ${plural(dismissed, "unfinished task")}.`,
    );
  });
}
