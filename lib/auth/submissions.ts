import type { Database } from "../core/db/client.ts";
import { refuseInput } from "../core/input.ts";

const KEPT_MS = 30 * 86_400_000;

/** Does the work of a posted form once, however often the browser posts it. A form that was refused may come again. */
export async function submitOnce<T>(db: Database, id: string, work: () => Promise<T>): Promise<T> {
  await db.submission.deleteMany({ where: { at: { lt: new Date(Date.now() - KEPT_MS) } } });
  const { count } = await db.submission.createMany({ data: { id }, skipDuplicates: true });
  if (count === 0)
    refuseInput("This form has been sent already, so nothing new was made. Fill it in again to make another.");
  return work().catch(async (error: unknown) => {
    await db.submission.deleteMany({ where: { id } });
    throw error;
  });
}
