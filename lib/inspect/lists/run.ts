import type { Actor } from "../../auth/roles.ts";
import type { Core } from "../../core/core.ts";
import { refusalToConfirm } from "../../runs/confirm.ts";
import { listFindings } from "../../runs/drift/list-findings.ts";
import { getRun, type Page } from "../../runs/records/read.ts";
import type { Run } from "../../runs/records/run.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import { currencies, type FieldChange, fieldChanges } from "../views/field-changes.ts";
import { masked } from "../views/mask.ts";
import { type FindingRow, findingRows } from "./findings.ts";

export interface RunDetail {
  run: Run;
  /** The first few that it found. */
  findings: Page<FindingRow>;
  /** What a replay's dry run would change in the mirror. */
  changes: { objectId: string; kind: string; fields: FieldChange[] }[];
  /** The run that a dry run became. */
  confirmedAs: string | null;
  /** Why a dry run cannot be confirmed. */
  refusal: string | null;
}

export async function readRun(core: Core, actor: Actor, id: string): Promise<RunDetail | null> {
  const { db } = core;
  const run = await getRun(db, actor, id);
  if (!run) return null;
  const previewed = (run.report.preview?.changes ?? []).map((change) => ({
    ...change,
    key: keyOf({ id: change.objectId, type: change.objectType, account: "" }),
  }));
  const [{ rows, next }, replay, currencyOf] = await Promise.all([
    listFindings(db, actor, { runId: run.id, limit: 20 }),
    db.run.findUnique({ where: { previewId: run.id }, select: { id: true } }),
    currencies(
      db,
      previewed.map(({ key }) => key),
    ),
  ]);
  return {
    run: masked(run),
    findings: { rows: await findingRows(db, rows), next },
    changes: previewed.map(({ objectId, kind, differences, key }) => ({
      objectId,
      kind,
      fields: fieldChanges(differences, currencyOf.get(key)),
    })),
    confirmedAs: replay?.id ?? null,
    refusal: run.dryRun ? await refusalToConfirm(core, run) : null,
  };
}
