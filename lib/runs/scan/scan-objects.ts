import { takeWatermark } from "../../pipeline/mirror/fences.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { listObjects } from "../../stripe/read-objects.ts";
import type { Batch, Step } from "../engine/batch.ts";
import { advanceScan, type ScanCursor } from "./scan.ts";
import { endOf, queryOf, type Source } from "./slices.ts";
import { doWithout, typesToList } from "./used-types.ts";

export interface ListedPage {
  account: string;
  type: string;
  objects: StripeObject[];
  /** Taken before the page was requested. */
  watermark: number;
}

export interface ObjectScan {
  activity: string;
  /** The lists to read in place of one that holds everything. */
  narrow?(batch: Batch, source: Source): Source[];
  take(batch: Batch, page: ListedPage): Promise<void>;
}

/** Every pass over the types that the run covers. */
async function sourcesOf(batch: Batch, account: string): Promise<Source[]> {
  return (await typesToList(batch, account)).flatMap((type) =>
    (OBJECT_TYPES.get(type)?.list?.passes ?? [{}]).map((query) => ({ account, type, query })),
  );
}

/** Lists whole objects. Invoices come after the rest, so that a purchase is named after its session, as with live events. */
export function scanObjects({ activity, narrow, take }: ObjectScan): Step[] {
  return [false, true].map((invoices) => ({
    activity,
    weight: invoices ? 3 : 9,
    advance: (batch: Batch<ScanCursor>) =>
      advanceScan(batch, {
        sourcesOf: async (account) =>
          (await sourcesOf(batch, account))
            .filter(({ type }) => (type === "invoice") === invoices)
            .flatMap((source) => narrow?.(batch, source) ?? source),
        doWithout: (slice, refusal) => doWithout(batch, slice, refusal),
        async read(slice) {
          const { account, type } = slice.source;
          const watermark = await takeWatermark(batch.pipeline.db);
          const page = await listObjects(batch.reader, type, account, queryOf(slice));
          return {
            ...endOf(page, !OBJECT_TYPES.get(type)?.list?.undated),
            take: async () =>
              page.data.length > 0 ? take(batch, { account, type, objects: page.data, watermark }) : undefined,
          };
        },
      }),
  }));
}
