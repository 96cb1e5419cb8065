const HOUR_SECONDS = 3600;

/** The wait after the nth failure: it doubles up to a cap, and its last quarter is random so that retries spread. */
export function backoffSeconds(firstSeconds: number, failures: number, capSeconds = HOUR_SECONDS): number {
  return Math.min(capSeconds, firstSeconds * 2 ** (failures - 1)) * (1 - Math.random() / 4);
}
