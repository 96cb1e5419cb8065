import { z } from "zod";
import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { refuseInput } from "../../core/input.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { searchTerm } from "../mirror/links.ts";
import { type Belongings, belongingsOf } from "./belongings.ts";
import { addressesOf, subjectOfAddress } from "./owners.ts";

/** Whom an erasure is about, and all that is theirs. */
export interface Person extends Belongings {
  /** What `erasures` knows them by: the id that was given, or the hash of the address. */
  subject: string;
  isByAddress: boolean;
  customerIds: string[];
  addresses: string[];
  /** Objects that hold one of the addresses and are someone else's, or their customers. */
  others: string[];
}

interface Holder {
  id: string;
  customerId: string | null;
  data: StripeObject;
}

/** An id or an address as it is pasted: in quotes, as a mailto link, or as `Ada <ada@example.com>`. */
function parseWho(text: string): { customerId: string; address?: undefined } | { address: string } {
  const given = (/<([^<>]*)>/.exec(text)?.[1] ?? text).replace(/^[\s"'`“”]*(mailto:)?|[\s"'`“”,;.]+$/gi, "");
  if (/^cus_\w{1,250}$/.test(given)) return { customerId: given };
  if (z.regexes.unicodeEmail.test(given)) return { address: searchTerm(given) };
  return refuseInput("Give an e-mail address, or a customer's id, which begins with cus_.");
}

function holdersOf(db: Queryable, addresses: string[]): Promise<Holder[]> {
  return db.$queryRaw<Holder[]>`
    SELECT o.id, o.customer_id AS "customerId", o.data FROM hookledger.links l JOIN hookledger.objects o ON o.key = l.object_key
    WHERE l.term = ANY(${addresses}::text[]) AND l.kind = 'search'`;
}

/** The addresses that these customers have, have had, or gave at a checkout. */
async function addressesOfCustomers(db: Queryable, ids: string[]): Promise<string[]> {
  const rows = await db.$queryRaw<{ address: string | null }[]>`
    SELECT coalesce(data ->> 'email', data #>> '{customer_details,email}') AS address FROM hookledger.objects
    WHERE customer_id = ANY(${ids}::text[]) AND type IN ('customer', 'checkout.session')
    UNION SELECT difference ->> 'before'
    FROM hookledger.objects o JOIN hookledger.changes c ON c.object_key = o.key, jsonb_array_elements(c.differences) difference
    WHERE o.id = ANY(${ids}::text[]) AND difference ->> 'path' = 'email'`;
  return distinct(rows.map(({ address }) => (address ? searchTerm(address) : null)));
}

/** No index leads from an address to those who no longer have it, so this reads the whole history. */
async function formerHoldersOf(db: Queryable, address: string): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT split_part(object_key, '|', 1) AS id FROM hookledger.changes
    WHERE kind = 'updated' AND strpos(lower(differences::text), ${JSON.stringify(address)}) > 0`;
  return rows.map(({ id }) => id);
}

/** An id takes in that customer and an address every customer who has it. Both take in their purchases as a guest. */
export async function findPerson(db: Queryable, text: string): Promise<Person> {
  const who = parseWho(text);
  const given = distinct([who.address]);
  const has = ({ data }: Holder, addresses: string[]): boolean =>
    addressesOf(data).some((address) => addresses.includes(address));
  const customerIds =
    who.address === undefined
      ? [who.customerId]
      : (await holdersOf(db, given))
          .filter((it) => it.data.object === "customer" && has(it, given))
          .map(({ id }) => id);
  const addresses = distinct([...given, ...(await addressesOfCustomers(db, customerIds))]);
  const holders = await holdersOf(db, addresses);
  const guests = holders.filter((holder) => !holder.customerId && has(holder, addresses)).map(({ id }) => id);
  const belongings = await belongingsOf(db, [...customerIds, ...guests]);
  const own = new Set(belongings.ids);
  const former = who.address ? await formerHoldersOf(db, who.address) : [];
  const others = [...holders.map(({ id, customerId }) => customerId ?? id), ...former].filter((id) => !own.has(id));
  return {
    ...belongings,
    subject: who.address === undefined ? who.customerId : subjectOfAddress(who.address),
    isByAddress: who.address !== undefined,
    customerIds: customerIds.sort(),
    addresses,
    others: distinct(others).sort(),
  };
}
