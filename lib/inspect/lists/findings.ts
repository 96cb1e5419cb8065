import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database, Queryable } from "../../core/db/client.ts";
import { type Shown, shownAt } from "../../core/shown.ts";
import { type Sheet, sheetOf } from "../../core/text/csv.ts";
import {
  countFindings,
  type FindingCount,
  type FindingFilter,
  listFindings,
  streamFindings,
} from "../../runs/drift/list-findings.ts";
import { FINDING_STATES, type Finding } from "../../runs/records/finding.ts";
import { listRuns, type Page } from "../../runs/records/read.ts";
import type { Run } from "../../runs/records/run.ts";
import { currencies, type FieldChange, fieldChanges } from "../views/field-changes.ts";
import { masked } from "../views/mask.ts";
import { choiceParam, type Params, textParam } from "../views/params.ts";

/** In its fields, `before` is our side and `after` is Stripe's. */
export type FindingRow = Omit<Finding, "differences"> & { fields: FieldChange[] };

export interface Drift {
  filter: FindingFilter;
  findings: Page<FindingRow>;
  /** Under the filter, less its state and its check. */
  counts: FindingCount[];
  /** The newest. */
  scans: Run[];
  shown: Shown;
}

export function parseFindingFilter(params: Params): FindingFilter {
  const state = choiceParam(params, "state", [...FINDING_STATES, "all"]) ?? "open";
  return {
    state: state === "all" ? undefined : state,
    check: textParam(params, "check"),
    runId: textParam(params, "run"),
  };
}

export async function findingRows(db: Queryable, findings: Finding[]): Promise<FindingRow[]> {
  const currencyOf = await currencies(
    db,
    findings.map(({ objectKey }) => objectKey),
  );
  return findings.map(({ differences, ...finding }) => {
    const pairs = differences.map(({ path, here, stripe }) => ({ path, before: here, after: stripe }));
    // A team's own column may count money in any unit.
    const currency = finding.check === "mirror" ? currencyOf.get(finding.objectKey) : null;
    return masked({ ...finding, fields: fieldChanges(pairs, currency) });
  });
}

export async function readDrift(db: Database, actor: Actor, filter: FindingFilter, after?: string): Promise<Drift> {
  const shown = { at: await shownAt(db) };
  const [{ rows, next }, counts, scans] = await Promise.all([
    listFindings(db, actor, { ...filter, after }),
    countFindings(db, actor, { runId: filter.runId }),
    listRuns(db, actor, { kind: "drift", limit: 5 }),
  ]);
  return { filter, findings: { rows: await findingRows(db, rows), next }, counts, scans: masked(scans.rows), shown };
}

export function exportFindings(db: Database, actor: Actor, filter: FindingFilter): Sheet {
  requireRole(actor, "support");
  return sheetOf<Finding>(
    {
      object_id: (finding) => masked(finding.objectId),
      object_type: (finding) => finding.objectType,
      customer_id: (finding) => finding.customerId,
      check: (finding) => finding.check,
      kind: (finding) => finding.kind,
      state: (finding) => finding.state,
      differences: (finding) => JSON.stringify(masked(finding.differences)),
      cause: (finding) => finding.cause,
      resolution: (finding) => masked(finding.resolution),
      first_seen_at: (finding) => finding.firstSeenAt,
      last_seen_at: (finding) => finding.lastSeenAt,
    },
    streamFindings(db, actor, filter),
  );
}
