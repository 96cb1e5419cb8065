import { distinct } from "../../core/collections.ts";
import { refuseInput, splitList } from "../../core/input.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";

/** Takes `invoices`, `Checkout-Session` and the like for the types that they mean. */
export function parseObjectTypes(given: readonly string[] | undefined): string[] | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]|s$/g, "");
  const known = [...OBJECT_TYPES.keys()];
  const types = splitList(given)?.map(
    (name) =>
      known.find((type) => plain(type) === plain(name)) ??
      refuseInput(`“${name.slice(0, 100)}” is not a mirrored type. Choose from ${known.join(", ")}.`),
  );
  return types && distinct(types);
}
