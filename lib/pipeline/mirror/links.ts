import { distinct } from "../../core/collections.ts";
import { idAt, type StripeObject, textAt } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { joinIdsOf } from "../../stripe/purchase-ids.ts";

export interface Link {
  term: string;
  kind: "parent" | "purchase" | "search";
}

/** Stripe's limit for a metadata value, and well within what an index entry holds. */
const MAX_TERM_LENGTH = 500;

/** How search text is stored, and so how it is looked up. */
export function searchTerm(text: string): string {
  return text.trim().toLowerCase().normalize("NFC");
}

export function parentsOf(object: StripeObject): { type: string; id: string }[] {
  return Object.entries(OBJECT_TYPES.get(object.object)?.parents ?? {}).flatMap(([type, field]) => {
    const id = idAt(object, field);
    return id ? [{ type, id }] : [];
  });
}

/** Every term that should lead to this object. Its own id and its customer's have columns of their own. */
export function linksOf(object: StripeObject): Link[] {
  const fields = (OBJECT_TYPES.get(object.object)?.search ?? []).map((field) => textAt(object, field));
  const texts = [...fields, ...Object.values(object.metadata ?? {})].filter((text) => typeof text === "string");
  const terms: [Link["kind"], string[]][] = [
    ["parent", parentsOf(object).map(({ id }) => id)],
    ["purchase", joinIdsOf(object)],
    ["search", texts.map(searchTerm)],
  ];
  return terms.flatMap(([kind, all]) =>
    distinct(all).flatMap((term) => (term !== "" && term.length <= MAX_TERM_LENGTH ? [{ term, kind }] : [])),
  );
}

/** Those of `links` that `others` lacks, as rows of the object `key`. */
export function linksNotIn(links: Link[], others: Link[], key: string): (Link & { key: string })[] {
  const isOther = (link: Link): boolean => others.some(({ term, kind }) => term === link.term && kind === link.kind);
  return links.filter((link) => !isOther(link)).map((link) => ({ ...link, key }));
}
