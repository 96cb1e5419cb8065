import { distinct } from "../../core/collections.ts";
import type { Installation } from "../../core/db/generated/client.ts";
import { json } from "../../core/db/json.ts";
import { transact } from "../../core/db/transact.ts";
import { isHookledgerError } from "../../core/errors.ts";
import { logSettled, settleEvents } from "../ledger/settle.ts";
import type { Runtime } from "../../instance/instance.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import type { Reader } from "../../stripe/reader.ts";
import { type EventFacts, eventsOf, type Visit } from "../mirror/refresh.ts";

/** A thin event names a connected account and a sibling in an organization alike. Only Stripe can tell them apart. */
async function findStrangers(
  runtime: Runtime,
  reader: Reader,
  events: EventFacts[],
  own: string | null,
): Promise<Set<string>> {
  const unclear = events.filter(({ format, account, context }) => format === "thin" && account === context);
  const accounts = distinct(unclear.map((event) => event.account)).filter((id) => id !== own);
  const strangers = new Set<string>();
  for (const id of accounts) {
    if (await runtime.db.connectedAccount.findUnique({ where: { id } })) continue;
    await reader.get({ type: "account", account: "", path: `/v1/accounts/${id}` }).catch((error: unknown) => {
      if (isHookledgerError(error, "account_disconnected", "not_found")) strangers.add(id);
    });
  }
  return strangers;
}

function reasonToIgnore(
  event: EventFacts,
  { livemode, accountId }: Installation,
  strangers: Set<string>,
): string | null {
  if (event.livemode !== livemode) {
    return `A ${event.livemode ? "live" : "test"}-mode event, and this deployment serves ${livemode ? "live" : "test"} mode`;
  }
  const owner = event.context?.split("/")[0];
  const isOurs = !owner || !accountId || owner === accountId || (owner === event.account && !strangers.has(owner));
  return isOurs ? null : `An event of ${owner}, and this deployment serves ${accountId}`;
}

/**
 * Takes out of the visits what is not for them: events of another mode or account, which end as ignored and are never
 * fetched, and events that name our own account as if it were a connected one, which are filed again under it.
 */
export async function triage(
  runtime: Runtime,
  reader: Reader,
  installation: Installation,
  visits: Visit[],
): Promise<void> {
  const ofOurMode = visits.flatMap(eventsOf).filter((event) => event.livemode === installation.livemode);
  const strangers = await findStrangers(runtime, reader, ofOurMode, installation.accountId);
  const ignored: { id: string; reason: string }[] = [];
  const misfiled: { id: string; key: string }[] = [];
  for (const visit of visits) {
    visit.requests = visit.requests.filter(({ event }) => {
      if (!event) return true;
      const reason = reasonToIgnore(event, installation, strangers);
      const isMisfiled = event.account === installation.accountId;
      if (reason) ignored.push({ id: event.id, reason });
      else if (isMisfiled) misfiled.push({ id: event.id, key: keyOf({ ...visit.ref, account: "" }) });
      return !reason && !isMisfiled;
    });
  }
  if (ignored.length + misfiled.length === 0) return;
  const settled = await transact(runtime.db, async (tx) => {
    await tx.$executeRaw`
      WITH m AS (SELECT * FROM jsonb_to_recordset(${json(misfiled)}::jsonb) AS (id text, key text)),
        moved AS (UPDATE hookledger.syncs SET object_key = key FROM m WHERE event_id = m.id)
      UPDATE hookledger.events e SET account = '', object_key = key FROM m WHERE e.id = m.id`;
    await tx.$executeRaw`
      WITH i AS (SELECT * FROM jsonb_to_recordset(${json(ignored)}::jsonb) AS (id text, reason text)),
        dropped AS (DELETE FROM hookledger.syncs USING i WHERE event_id = i.id)
      UPDATE hookledger.events e SET ignored_reason = reason FROM i WHERE e.id = i.id`;
    return settleEvents(tx, distinct(ignored.map(({ id }) => id)));
  });
  logSettled(runtime.log, settled);
}
