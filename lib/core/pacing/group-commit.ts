interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Items that arrive while a commit is in flight share the next one, and each caller waits for its own commit.
 * There is no timer, so a lone item pays nothing. `commit` returns one result per item, in order.
 */
export function groupCommit<Item, Result>(
  maxBatch: number,
  commit: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    // Items that are added in one go share the first commit too.
    await Promise.resolve();
    while (queue.length > 0) {
      const batch = queue.splice(0, maxBatch);
      try {
        const results = await commit(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
      } catch (error) {
        // Those still waiting would meet the same database. Failing them now keeps every answer prompt.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    draining = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!draining) void drain();
    });
}
