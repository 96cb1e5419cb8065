import type { Measurements } from "../metrics/levels.ts";
import type { Operations } from "../operations.ts";

/** Something that is wrong now. Its words leave the system, so they hold counts, codes and names, and never an error's text. */
export interface Cause {
  /** Tells apart the causes of one kind. */
  subject?: string;
  severity: "warning" | "critical";
  title: string;
  /** How it stands, and what to do. */
  detail: string;
  path: string;
}

export interface Observation extends Measurements {
  instance: Operations;
  /** Whether this rule has an alert firing. */
  isFiring: boolean;
}

/** Gives the causes of its kind, from Postgres alone. Null leaves its alerts as they are: another alert explains it. */
export type Rule = (observation: Observation) => Cause[] | null | Promise<Cause[] | null>;

/** A rate that hovers around its threshold makes one alert, which ends when it has halved. */
export function isOver(count: number, threshold: number, isFiring: boolean): boolean {
  return isFiring ? count > threshold / 2 : count >= threshold;
}
