import { hideSecrets } from "../../core/errors.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";

export const HIDDEN_LINK = "[signed link]";
/** In the API, in place of what an effect was given or returned. */
export const HIDDEN_VALUE = "[hidden]";

/** Links that open an invoice, a receipt or a Checkout page to whoever holds them, wherever they were copied to. */
const SIGNED_LINK = /https:\/\/(?:invoice|pay|payments|checkout|billing|files)\.stripe\.com\/[^\s"']*/g;

/** The link that reopens an expired Checkout session, which a team's own domain can serve too. */
const RECOVERY_LINK = /https:\/\/(?:buy\.stripe\.com\/r\/|[\w.-]+\/r\/(?:live|test)_)[^\s"']*/g;

function maskedText(text: string): string {
  if (!/_|:\/\//.test(text)) return text;
  return hideSecrets(text.replace(SIGNED_LINK, HIDDEN_LINK).replace(RECOVERY_LINK, HIDDEN_LINK));
}

function maskedFields(fields: Record<string, unknown>, type: unknown): object {
  // A team's own domain can serve these links, so in one of Stripe's objects the field's name counts too.
  const isLink = (name: string): boolean =>
    OBJECT_TYPES.get(String(type))?.volatile?.includes(name) || (name === "url" && /\.session$/.test(String(type)));
  const { object: subject } = fields as { object?: { object?: unknown } };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => {
      if (typeof value === "string" && isLink(name)) return [name, HIDDEN_LINK];
      // An event's earlier values do not say what kind of object they were part of.
      if (name === "previous_attributes" && isPlain(value)) return [name, maskedFields(value, subject?.object)];
      return [maskedText(name), masked(value)];
    }),
  );
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** A copy without keys, signing secrets, client secrets and signed links. All that people read goes through it. */
export function masked<T>(value: T): T {
  if (typeof value === "string") return maskedText(value) as T;
  if (Array.isArray(value)) return value.map(masked) as T;
  return isPlain(value) ? (maskedFields(value, typeof value.object === "string" && value.object) as T) : value;
}
