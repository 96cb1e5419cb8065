import { isHookledgerError, messageOf } from "@/lib/core/errors.ts";

export type Attempt<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

/** An error that we raised on purpose is a message for the page. Any other is a fault, and is thrown on. */
export async function attempt<T>(work: () => Promise<T> | T): Promise<Attempt<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (isHookledgerError(error)) return { problem: messageOf(error) };
    throw error;
  }
}
