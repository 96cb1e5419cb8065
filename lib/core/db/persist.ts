import pRetry from "p-retry";

/**
 * Records something that has already happened in the world, retrying for about as long as a database takes to restart.
 * To give up is to have it happen again.
 */
export function persist<T>(record: () => Promise<T>): Promise<T> {
  return pRetry(record, { retries: 30, minTimeout: 100, maxTimeout: 2000, maxRetryTime: 20_000 });
}
