import { type Actor, requireRole } from "../../auth/roles.ts";
import type { Database } from "../../core/db/client.ts";

const MAX_ROWS = 100;

export interface NoticeRow {
  /** firing or resolved */
  status: string;
  /** webhook or email */
  channel: string;
  attempts: number;
  /** Why the last try failed. */
  error: string | null;
  /** The next try. Null once it is sent or given up. */
  dueAt: Date | null;
  sentAt: Date | null;
}

export interface AlertRow {
  id: string;
  kind: string;
  subject: string;
  /** warning or critical */
  severity: string;
  title: string;
  /** What is wrong now, and what to do. */
  detail: string;
  /** The console's page for it. */
  path: string;
  firedAt: Date;
  resolvedAt: Date | null;
  /** Empty where no channel was set up. */
  notices: NoticeRow[];
}

export interface Alerts {
  /** Critical ones first. */
  firing: AlertRow[];
  /** The newest hundred. */
  resolved: AlertRow[];
}

export async function listAlerts(db: Database, actor: Actor): Promise<Alerts> {
  requireRole(actor, "support");
  const include = { notices: { omit: { id: true, alertId: true }, orderBy: { id: "asc" } } } as const;
  const lists = await Promise.all([
    db.alert.findMany({ where: { resolvedAt: null }, include, orderBy: [{ severity: "asc" }, { id: "desc" }] }),
    db.alert.findMany({ where: { resolvedAt: { not: null } }, include, orderBy: { id: "desc" }, take: MAX_ROWS }),
  ]);
  const [firing = [], resolved = []] = lists.map((rows) => rows.map((row) => ({ ...row, id: String(row.id) })));
  return { firing, resolved };
}
