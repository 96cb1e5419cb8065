import type { Batch } from "../engine/batch.ts";
import type { ListedPage } from "./scan-objects.ts";
import { commitPage } from "../../pipeline/sync/read-now.ts";

/** Mirrors objects as history: object handlers hear of them, and nothing else does unless it was paid for just now. */
export async function importPage(batch: Batch, page: ListedPage): Promise<void> {
  const { runtime, reader, installation, run } = batch;
  const request = { cause: "backfill", background: true, runId: run.id } as const;
  const changed = await commitPage(runtime, reader, { ...page, installation, request });
  batch.count({ imported: changed.length });
}
