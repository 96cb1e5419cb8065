// Our settings last for one transaction. A session's would pin a proxy's connection, reach a pooler's other clients, and
// be missing from the next connection that the pooler hands us.

import pg from "pg";

/** Each setting's name, the value that we need, and a test of whether its `reset_val` will do. */
const SETTINGS = [
  // Prisma's adapter reads and writes times without their offset.
  ["TimeZone", "'UTC'", "IN ('UTC', 'Etc/UTC', 'GMT')"],
  // Postgres takes a bulk statement for a long one, and spends many times its running time compiling it.
  ["jit", "'off'", "= 'off'"],
  // Parallel workers read far past a page's LIMIT.
  ["max_parallel_workers_per_gather", "'0'", "= '0'"],
  // A commit that a crash forgets is an effect that runs again. A stricter value stays.
  ["synchronous_commit", "coalesce(nullif(current_setting('synchronous_commit'), 'off'), 'on')", "<> 'off'"],
  // A frozen process must not keep its locks.
  ["idle_in_transaction_session_timeout", "'20s'", "= '20000'"],
];

const APPLY = `SELECT ${SETTINGS.map(([name, value]) => `set_config('${name}', ${value}, true)`).join(", ")}`;
const FIND_UNMET = `SELECT FROM pg_settings WHERE ${SETTINGS.map(([name, , test]) => `name = '${name}' AND NOT reset_val ${test}`).join(" OR ")}`;

/** Statements that nothing may come before in their transaction, or that need no settings. */
const RUNS_ALONE = /^\s*(BEGIN|START|SET TRANSACTION|COMMIT|ROLLBACK|VACUUM|REINDEX|CREATE|DROP|ALTER)\b/i;

/** Begins a read that depends on none of them, and for which they would cost more than its own work. */
export const NO_SETTINGS = "/* no settings */";

/**
 * The side of `pg.Query` that its client calls. It is undocumented, so `pg` is pinned. The public way is BEGIN and COMMIT
 * around each lone statement, which makes three round trips of one; startup options are refused by poolers.
 */
interface ProtocolQuery extends pg.Submittable {
  text: string;
  callback?: (error: Error | null, result: pg.QueryResult) => void;
  submit(connection: pg.Connection): Error | null;
  requiresPreparation(): boolean;
  prepare(connection: pg.Connection): void;
  handleRowDescription(message: unknown): void;
  handleDataRow(message: unknown): void;
  handleCommandComplete(message: unknown, connection: pg.Connection): void;
}

const Submittable: new (...args: never[]) => pg.Submittable = pg.Query;
const Query = Submittable as new (...args: unknown[]) => ProtocolQuery;

/** Sends the settings ahead of its statement, in the same packet and transaction, and hides their reply. */
class QueryWithSettings extends Query {
  private readonly client: LocalSettingsClient;
  private awaitsSettings = false;

  constructor(client: LocalSettingsClient, args: unknown[]) {
    super(...args);
    this.client = client;
  }

  override submit(connection: pg.Connection): Error | null {
    this.awaitsSettings = this.client.takeTurnToApply(this.text);
    if (this.awaitsSettings && !this.requiresPreparation()) this.text = `${APPLY}; ${this.text}`;
    return super.submit(connection);
  }

  override prepare(connection: pg.Connection): void {
    if (this.awaitsSettings) {
      connection.parse({ name: "", text: APPLY, types: [] }, true);
      connection.bind({}, true);
      connection.execute({}, true);
    }
    super.prepare(connection);
  }

  override handleRowDescription(message: unknown): void {
    if (!this.awaitsSettings) super.handleRowDescription(message);
  }

  override handleDataRow(message: unknown): void {
    if (!this.awaitsSettings) super.handleDataRow(message);
  }

  override handleCommandComplete(message: unknown, connection: pg.Connection): void {
    if (this.awaitsSettings) this.awaitsSettings = false;
    else super.handleCommandComplete(message, connection);
  }
}

/** Applies the settings with the first statement of each transaction, at the cost of no round trip. */
export class LocalSettingsClient extends pg.Client {
  private isNeeded = false;
  private isApplied = false;

  /** Call it once connected. A role whose defaults are already ours is sent no settings at all. */
  async compareDefaults(): Promise<void> {
    this.isNeeded = (await super.query(FIND_UNMET)).rowCount !== 0;
  }

  /** Whether the statement that is about to be sent must bring the settings. */
  takeTurnToApply(text: string): boolean {
    if (this.getTransactionStatus() === "I") this.isApplied = false;
    if (this.isApplied || RUNS_ALONE.test(text) || text.startsWith(NO_SETTINGS)) return false;
    this.isApplied = true;
    return true;
  }

  // biome-ignore lint/suspicious/noExplicitAny: it stands for each of the driver's overloads
  override query(...args: any[]): any {
    if (!this.isNeeded || "submit" in Object(args[0])) return super.query(...(args as [string]));
    const query = new QueryWithSettings(this, args);
    const send = (): void => void super.query(query);
    if (query.callback) return send();
    return new Promise((resolve, reject) => {
      query.callback = (error, result) => (error ? reject(error) : resolve(result));
      send();
    });
  }
}
