import { type DestinationStream, type Logger, pino } from "pino";
import { messageOf } from "./errors.ts";

export type Log = Logger;

/** JSON lines. Pass a failure as `error`: only its cleaned message is written, since errors carry payloads and keys. */
export function createLog(level: string, destination: DestinationStream = process.stdout): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: messageOf },
    },
    destination,
  );
}
