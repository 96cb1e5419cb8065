import { commitPage } from "../../pipeline/sync/read-now.ts";
import type { Batch } from "../engine/batch.ts";
import type { ListedPage } from "./scan-objects.ts";

/** Mirrors objects as history: object handlers hear of them, and nothing else does unless it was paid for just now. */
export async function importPage(batch: Batch, page: ListedPage): Promise<void> {
  const { pipeline, reader, installation, run } = batch;
  const request = { cause: "backfill", background: true, runId: run.id } as const;
  const changed = await commitPage(pipeline, reader, { ...page, installation, request });
  batch.count({ imported: changed.length });
}
