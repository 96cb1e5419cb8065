export interface Lazy<T> {
  (): Promise<T>;
  /** Set from the first call on, unless that failed. Clearing it makes the next call the first again. */
  current?: Promise<T>;
}

/** Runs `open` on the first call, and gives every caller its result. After a failure, the next call tries again. */
export function lazy<T>(open: () => Promise<T>): Lazy<T> {
  const get: Lazy<T> = () => {
    get.current ??= open().catch((error: unknown) => {
      get.current = undefined;
      throw error;
    });
    return get.current;
  };
  return get;
}
