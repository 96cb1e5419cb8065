import { dig, textAt } from "../object.ts";
import { formatMoney } from "./format.ts";

const MONEY_FIELD = /^(amount(_\w+)?|\w+_amount|(sub)?total(_excluding_tax)?|(starting_|ending_)?balance)$/;

/** The field of an object as money, if it holds an amount and the object has a currency. */
export function moneyIn(currency: string | null, field: string, value: unknown): string | null {
  return currency && MONEY_FIELD.test(field) && Number.isSafeInteger(value)
    ? formatMoney(value as number, currency)
    : null;
}

/** The first of these fields that holds an amount, as money. By default, what the object as a whole is worth. */
export function moneyAt(object: unknown, fields = ["amount_total", "total", "amount", "unit_amount"]): string | null {
  const currency = textAt(object, "currency");
  return fields.map((field) => moneyIn(currency, field, dig(object, field))).find(Boolean) ?? null;
}
