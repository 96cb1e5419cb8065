import { distinct } from "../../core/collections.ts";
import { storable } from "../../core/db/json.ts";
import { refuseInput } from "../../core/input.ts";
import { isKnownId } from "../views/paths.ts";

export interface Query {
  /** What the person most likely meant. */
  text: string;
  /** Ways to read what they typed, most literal first. */
  readings: string[];
  /** From a dashboard link. */
  account?: string;
  live?: boolean;
}

const MAX_LENGTH = 2000;
const MAX_MENTIONS = 10;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const AROUND = /[\s"'`‘’‚“”„«»<>()[\]*.,;:!?]/;
const DASHBOARD = /^(?:https?:\/\/)?dashboard\.stripe\.com\/([^?#]*)(.*)$/is;

function unwrapped(text: string): string {
  const characters = [...text];
  const kept = (character: string): boolean => !AROUND.test(character);
  return characters.slice(characters.findIndex(kept), characters.findLastIndex(kept) + 1).join("");
}

/** What may be an invoice, receipt or order number within a sentence: `AB12CD34-0002`, `order-1042`, `#1042`. */
function numbersIn(words: string[]): string[] {
  const numbers = words.filter((word) => /\d/.test(word) && /^#.|\w[-_]\w/.test(word));
  return numbers.flatMap((word) => [word, word.replace(/^#/, "")]);
}

function wordsOf(text: string): string[] {
  return text.split(/[\s<>:;,"()[\]]+/).map(unwrapped);
}

export function addressIn(text: string): string | undefined {
  return wordsOf(text).find((word) => /.@./.test(word));
}

function idsIn(text: string): string[] {
  return text.split(/\W+/).filter(isKnownId);
}

function dashboardQuery(path: string, rest: string): Query {
  const segments = path.split("/").filter(Boolean);
  const parameters = new URLSearchParams(rest.split("#")[0]);
  const ids = [...segments.flatMap(idsIn).reverse(), ...[...parameters.values()].flatMap(idsIn)];
  const accounts = ids.filter((id) => id.startsWith("acct_"));
  const searched = parameters.get("query")?.trim();
  // Products and coupons may have any id, and then it is the last part of the path.
  const chosen = /^(products|coupons|plans)$/.test(segments.at(-2) ?? "") ? segments.at(-1) : undefined;
  const own = distinct([...ids.filter((id) => !accounts.includes(id)), chosen, searched ? storable(searched) : null]);
  const readings = own.length > 0 ? own : accounts;
  const text =
    readings[0] ?? refuseInput("That dashboard link names no object. Open the object in Stripe, and copy its link.");
  // A link with no account in it says its mode. One with an account may be a sandbox's, which does not.
  const live = segments.includes("test") ? false : accounts.length === 0 || undefined;
  return { text, readings, account: own.length > 0 ? accounts[0] : undefined, live };
}

export function parseQuery(typed: string): Query {
  if (typed.length > MAX_LENGTH) refuseInput(`A search can have at most ${MAX_LENGTH} characters.`);
  const literal = storable(typed).trim();
  const visible = literal.replace(INVISIBLE, "").normalize("NFKC");
  if (/\b([sr]k_(live|test|org)|whsec)_/.test(visible)) {
    refuseInput("That is a key or a signing secret. It cannot be searched for, and should not be pasted anywhere.");
  }
  // A client secret begins with its object's id.
  const bare = unwrapped(visible).replace(/^([a-z]+_\w+?)_secret_.*$/s, "$1");
  if (!literal) refuseInput("Type an id, an e-mail address, an invoice number or an order number.");
  const [, path, rest = ""] = DASHBOARD.exec(bare) ?? [];
  if (path !== undefined) return dashboardQuery(path, rest);
  const address = addressIn(bare);
  const joined = bare.replace(/\s+/g, "");
  const words = wordsOf(bare);
  const mentioned = distinct([...words.filter(addressIn), ...idsIn(bare), ...numbersIn(words)]).slice(0, MAX_MENTIONS);
  const readings = [literal, bare, bare.replace(/^#\s*/, ""), bare.replace(/\s+/g, " "), joined, ...mentioned];
  return {
    text: (isKnownId(joined) ? joined : (address ?? idsIn(bare)[0] ?? bare)) || literal,
    readings: distinct(readings).filter(Boolean),
  };
}
