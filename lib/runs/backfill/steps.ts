import type { Batch, Step } from "../engine/batch.ts";
import { SETTLE } from "../engine/settle.ts";
import type { Run } from "../records/run.ts";
import { importPage } from "../scan/import-page.ts";
import { type ListedPage, scanObjects } from "../scan/scan-objects.ts";
import { FINISH_CUSTOMERS } from "./customers.ts";
import { rehearsePage } from "./dry-run.ts";
import { UNLISTED_STEPS } from "./unlisted.ts";

function scan(activity: string, take: (batch: Batch, page: ListedPage) => Promise<void>): Step[] {
  return scanObjects({
    activity,
    async take(batch, page) {
      await take(batch, page);
      const { type, objects } = page;
      const { report } = batch.run;
      report.types = { ...report.types, [type]: (report.types?.[type] ?? 0) + objects.length };
      batch.count({ objects: objects.length });
    },
  });
}

export function backfillSteps({ dryRun }: Run): Step[] {
  if (dryRun) return scan("Rehearsing", rehearsePage);
  return [...scan("Copying Stripe's objects", importPage), ...UNLISTED_STEPS, SETTLE, FINISH_CUSTOMERS, SETTLE];
}
