import { type DestinationStream, type Logger as Pino, pino } from "pino";
import { messageOf, stackOf } from "./errors.ts";

export type Log = Pino;

type Level = "debug" | "info" | "warn" | "error";

/** A logger of yours, such as pino's or `console`. */
export type Logger = Record<Level, (fields: Record<string, unknown>, message: string) => unknown>;

/** Each line also names the handler, the object and the attempt. */
export type HandlerLog = Record<Level, { (message: string): void; (fields: object, message?: string): void }>;

export const LOG_LEVELS: readonly Level[] = ["debug", "info", "warn", "error"];

/** A team's logger is given the lines that would have been written, so it sees no more than standard output does. */
export function passedTo(logger: Logger): DestinationStream {
  async function pass(line: string): Promise<void> {
    const { level, time: _, msg = "", ...fields } = JSON.parse(line);
    await logger[level === "trace" ? "debug" : level === "fatal" ? "error" : (level as Level)](fields, msg);
  }
  return { write: (line) => void pass(line).catch(() => process.stdout.write(line)) };
}

/** JSON lines. Pass a failure as `error`: only its cleaned message is written, since errors carry payloads and keys. */
export function createLog(level: string, destination: DestinationStream = process.stdout): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: messageOf, err: stackOf },
    },
    destination,
  );
}
