import { plural } from "../lib/core/text/words.ts";
import { type Erasure, eraseCustomer, previewErasure } from "../lib/pipeline/erasure/erase.ts";
import { agrees } from "./agrees.ts";
import { commandActor } from "./environment.ts";
import { withDatabase } from "./with-database.ts";

interface Options {
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

const OUT_OF_REACH = `What is left:
  Ids, amounts, times and states, and hashes of the e-mail address and of effect keys.
  Copies at Stripe, in your own systems and destinations, in backups and in earlier logs.`;

function extent({ customerIds, objects, events }: Erasure): string {
  const who = customerIds.join(", ") || "a guest with that address";
  return `the personal data of ${who} in ${plural(objects, "object")} and ${plural(events, "event")}`;
}

function* cautions({ customerId, objects, left }: Erasure): Generator<string> {
  if (objects === 0)
    yield `Nothing is stored under that ${customerId ? "id" : "address"}. Check that it is the right one.`;
  if (left.length === 0) return;
  yield `These also hold the e-mail address, or once did, and are not included: ${left.join(", ")}.`;
  yield "Erase each customer among them by id, if they are the same person.";
}

async function confirm(preview: Erasure): Promise<void> {
  if (!process.stdin.isTTY) throw new Error("Erasing cannot be undone. Add --yes to go ahead, or --dry-run to look.");
  if (!(await agrees(`Erase ${extent(preview)}? It cannot be undone.`))) throw new Error("Nothing was erased.");
}

export function erase(who: string, { dryRun, yes, json }: Options): Promise<void> {
  return withDatabase(async (db) => {
    if (!dryRun && !yes) await confirm(await previewErasure(db, commandActor(), who));
    const result = await (dryRun ? previewErasure : eraseCustomer)(db, commandActor(), who);
    if (json) return console.log(JSON.stringify({ ...result, erased: !dryRun }));
    console.log(dryRun ? `Would erase ${extent(result)}.` : `Erased ${extent(result)}.\n${OUT_OF_REACH}`);
    for (const caution of cautions(result)) console.log(caution);
  });
}
