/**
 * Renews a lease for as long as `work` runs, so that it runs out only for a worker that has stopped. Were slow work
 * to lose it, whoever took over would be as slow and lose it too. A renewal that fails is made up for by the next.
 */
export async function withHeartbeat<T>(
  leaseSeconds: number,
  renew: () => Promise<unknown>,
  work: () => Promise<T>,
): Promise<T> {
  const timer = setInterval(() => void renew().catch(() => {}), (leaseSeconds * 1000) / 3);
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
