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

function extent({ customerId, objects, events }: Erasure): string {
  return `the personal data of ${customerId} in ${plural(objects, "object")} and ${plural(events, "event")}`;
}

async function confirm(question: string): Promise<void> {
  if (!process.stdin.isTTY) throw new Error("Erasing cannot be undone. Add --yes to go ahead, or --dry-run to look.");
  if (!(await agrees(question))) throw new Error("Nothing was erased.");
}

export function erase(customer: string, { dryRun, yes, json }: Options): Promise<void> {
  return withDatabase(async (db) => {
    const preview = await previewErasure(db, commandActor(), customer);
    if (!dryRun && !yes) await confirm(`Erase ${extent(preview)}? It cannot be undone.`);
    const result = dryRun ? preview : await eraseCustomer(db, commandActor(), customer);
    if (json) return console.log(JSON.stringify({ ...result, erased: !dryRun }));
    console.log(dryRun ? `Would erase ${extent(result)}.` : `Erased ${extent(result)}. None will be stored again.`);
    if (result.objects === 0) console.log("Nothing is stored under that id. Check that it is the right one.");
  });
}
