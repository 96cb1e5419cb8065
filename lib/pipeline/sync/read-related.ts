import type { Queryable } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import type { Reader } from "../../stripe/reader.ts";
import type { Refresh } from "../mirror/refresh.ts";
import type { BatchRead } from "./read-batch.ts";
import { readCustomers } from "./read-customers.ts";
import { readPurchases } from "./read-purchases.ts";

/** Reads what else the commit needs to be right about these objects: the rest of their customers, and of their purchases. */
export async function readRelated(
  db: Queryable,
  reader: Reader,
  { watermark, installation }: { watermark: number; installation: Installation },
  refreshes: Refresh[],
): Promise<BatchRead> {
  const customers = await readCustomers(db, reader, installation, refreshes);
  const { installedAt } = installation;
  const { read, deferred } = await readPurchases(db, reader, { watermark, installedAt }, customers.read);
  // A purchase stays in one piece when one of its objects is bound to a customer.
  const bound = new Map(read.flatMap(({ purchase, customer }) => (purchase && customer ? [[purchase, customer]] : [])));
  for (const refresh of read) refresh.customer ??= bound.get(refresh.purchase ?? "");
  return { read, deferred: [...customers.deferred, ...deferred] };
}
