import { distinct } from "../../core/collections.ts";
import type { Core } from "../../core/core.ts";
import type { Database } from "../../core/db/client.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { transact } from "../../core/db/transact.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { Reader } from "../../stripe/reader.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import { ignoreEvents, refileEvents } from "../ledger/sync-queue.ts";
import type { EventFacts } from "../ledger/sync-request.ts";
import { type DueObject, eventsOf } from "../mirror/refresh.ts";

/** A thin event names a connected account and a sibling in an organization alike. Only Stripe can tell them apart. */
async function findForeignAccounts(
  db: Database,
  reader: Reader,
  events: EventFacts[],
  own: string | null,
): Promise<Set<string>> {
  const unclear = events.filter(({ format, account, context }) => format === "thin" && account === context);
  const accounts = distinct(unclear.map((event) => event.account)).filter((id) => id !== own);
  const foreign = new Set<string>();
  for (const id of accounts) {
    if (await db.connectedAccount.findUnique({ where: { id } })) continue;
    await reader.get({ type: "account", account: "", path: `/v1/accounts/${id}` }).catch((error: unknown) => {
      if (isHookledgerError(error, "account_disconnected", "not_found")) foreign.add(id);
    });
  }
  return foreign;
}

function reasonToIgnore(event: EventFacts, { livemode, accountId }: Installation, foreign: Set<string>): string | null {
  if (event.livemode !== livemode) {
    return `A ${event.livemode ? "live" : "test"}-mode event, and this deployment serves ${livemode ? "live" : "test"} mode`;
  }
  const owner = event.context?.split("/")[0];
  const isOurs = !owner || !accountId || owner === accountId || (owner === event.account && !foreign.has(owner));
  return isOurs ? null : `An event of ${owner}, and this deployment serves ${accountId}`;
}

/**
 * Takes out of the objects what is not for them: events of another mode or account, which end as ignored and are never
 * fetched, and events that name our own account as if it were a connected one, which are filed again under it.
 */
export async function triage(
  core: Core,
  reader: Reader,
  installation: Installation,
  objects: DueObject[],
): Promise<void> {
  const ofOurMode = objects.flatMap(eventsOf).filter((event) => event.livemode === installation.livemode);
  const foreign = await findForeignAccounts(core.db, reader, ofOurMode, installation.accountId);
  const ignored: { id: string; reason: string }[] = [];
  const misfiled: { id: string; key: string }[] = [];
  for (const object of objects) {
    object.requests = object.requests.filter(({ event }) => {
      if (!event) return true;
      const reason = reasonToIgnore(event, installation, foreign);
      const isMisfiled = event.account === installation.accountId;
      if (reason) ignored.push({ id: event.id, reason });
      else if (isMisfiled) misfiled.push({ id: event.id, key: keyOf({ ...object.ref, account: "" }) });
      return !reason && !isMisfiled;
    });
  }
  if (ignored.length + misfiled.length === 0) return;
  const settled = await transact(core.db, async (tx) => {
    await refileEvents(tx, misfiled);
    await ignoreEvents(tx, ignored);
    return settleEvents(tx, distinct(ignored.map(({ id }) => id)));
  });
  logSettled(core.log, settled);
}
