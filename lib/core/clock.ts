import type { Pool } from "pg";

const TOLERANCE_MS = 1000;

export interface Clock {
  now(): Date;
  /** Measures how far the process's clock is from the database's. */
  sync(): Promise<void>;
}

/** The database's time without a query, so that a process with a wrong clock stamps nothing with it. */
export function databaseClock(pool: Pool): Clock {
  let offsetMs = 0;
  return {
    now: () => new Date(Date.now() + offsetMs),
    async sync() {
      const before = Date.now();
      const [{ at }] = (await pool.query("SELECT clock_timestamp() AS at")).rows;
      const after = Date.now();
      const agrees = at.getTime() > before - TOLERANCE_MS && at.getTime() < after + TOLERANCE_MS;
      offsetMs = agrees ? 0 : at.getTime() - after;
    },
  };
}
