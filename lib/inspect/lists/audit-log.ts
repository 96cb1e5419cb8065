import { type Actor, hasRole, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";
import { allOf, sql } from "../../core/db/sql.ts";
import { masked } from "../views/mask.ts";
import { keyset, type Page, type Paging, pageOf } from "../views/paging.ts";
import { type Params, textParam } from "../views/params.ts";
import { parseSpan, type Span, within } from "../views/span.ts";

export interface AuditFilter extends Span {
  /** Any part, in any case. So is `subject`. */
  actor?: string;
  /** A whole action such as `user.remove`, or its first part. */
  action?: string;
  subject?: string;
}

export interface AuditRow {
  id: string;
  at: Date;
  actor: string;
  action: string;
  subject: string | null;
  details: Record<string, unknown>;
}

export function parseAuditFilter(params: Params, now: Date): AuditFilter {
  const [actor, action, subject] = ["actor", "action", "subject"].map((name) => textParam(params, name));
  return { ...parseSpan(params, now), actor, action, subject };
}

/** Only an admin reads the entries about users and tokens. */
export async function listAuditLog(
  db: Database,
  actor: Actor,
  filter: AuditFilter,
  paging: Paging,
): Promise<Page<AuditRow>> {
  requireRole(actor, "support");
  const { beyond, order } = keyset(paging, sql`a.at`, sql`a.id`);
  const condition = allOf(
    !hasRole(actor, "admin") && sql`split_part(a.action, '.', 1) NOT IN ('user', 'token')`,
    within(filter, sql`a.at`),
    filter.actor && sql`strpos(lower(a.actor), lower(${filter.actor})) > 0`,
    filter.action && sql`starts_with(a.action, lower(${filter.action}))`,
    filter.subject && sql`strpos(lower(a.subject), lower(${filter.subject})) > 0`,
  );
  const rows = await db.$queryRaw<AuditRow[]>(sql`
    SELECT a.id::text, a.at, a.actor, a.action, a.subject, a.details FROM hookledger.audit_log a
    WHERE ${condition} AND ${beyond} ${order}`);
  return pageOf(masked(rows), paging, (row) => row);
}
