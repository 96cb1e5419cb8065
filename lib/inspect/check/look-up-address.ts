import { audited } from "../../auth/audited.ts";
import { type Actor, requireRole } from "../../auth/roles.ts";
import { distinct } from "../../core/collections.ts";
import { refuseInput } from "../../core/input.ts";
import { plural } from "../../core/text/words.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import { addressIn } from "../search/query.ts";
import { checkObject } from "./check.ts";
import { startGathering } from "./gather.ts";

const MAX_CUSTOMERS = 5;

/** Takes in the customers and the Checkout sessions that Stripe has for an e-mail address, and says what it found. */
export async function lookUpAddress(pipeline: Pipeline, actor: Actor, text: string): Promise<string> {
  requireRole(actor, "support");
  const address = addressIn(text) ?? refuseInput("That is not an e-mail address.");
  const gathering = await startGathering(pipeline, "");
  // The address stays out of the audit log, which an erasure does not reach.
  await audited(pipeline.db, { actor, role: "support", action: "address.look_up" }, async () => {});
  async function idsOf(type: string, filter: string): Promise<string[]> {
    const lists = distinct([address, address.toLowerCase()]).map((one) => gathering.list(type, { [filter]: one }));
    return distinct((await Promise.all(lists)).flat().map(({ id }) => id));
  }
  const [customers, sessions] = await Promise.all([
    idsOf("customer", "email"),
    idsOf("checkout.session", "customer_details[email]"),
  ]);
  await gathering.commit();
  const { notes } = gathering;
  for (const id of customers.slice(0, MAX_CUSTOMERS))
    notes.push(...((await checkObject(pipeline, actor, keyOf({ id, type: "customer", account: "" }))).notes ?? []));
  if (customers.length > MAX_CUSTOMERS) notes.push(`Only the newest ${MAX_CUSTOMERS} customers were read in full.`);
  if (customers.length + sessions.length === 0) {
    const none = "Stripe listed no customer and no Checkout session for this address.";
    refuseInput([none, "Stripe's API compares addresses case-sensitively, unlike its Dashboard.", ...notes].join(" "));
  }
  const found = `Stripe has ${plural(customers.length, "customer")} and ${plural(sessions.length, "Checkout session")} for this address.`;
  return distinct([found, ...notes]).join(" ");
}
