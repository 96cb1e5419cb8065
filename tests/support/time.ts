import { expect } from "vitest";

/** Stripe's times are whole seconds, so only this tells what came before from what comes after. */
export async function nextSecond() {
  const second = Math.floor(Date.now() / 1000);
  await expect.poll(() => Math.floor(Date.now() / 1000)).toBeGreaterThan(second);
}
