import type { Step } from "../engine/batch.ts";
import { SETTLE } from "../engine/settle.ts";
import { importPage } from "../scan/import-page.ts";
import { scanObjects } from "../scan/scan-objects.ts";
import { UNLISTED_STEPS } from "./unlisted.ts";

export function backfillSteps(): Step[] {
  return [
    ...scanObjects({
      activity: "Copying Stripe's objects",
      async take(batch, page) {
        await importPage(batch, page);
        const { type, objects } = page;
        const { report } = batch.run;
        report.types = { ...report.types, [type]: (report.types?.[type] ?? 0) + objects.length };
        batch.count({ objects: objects.length });
      },
    }),
    ...UNLISTED_STEPS,
    SETTLE,
    FINISH_CUSTOMERS,
    SETTLE,
  ];
}
