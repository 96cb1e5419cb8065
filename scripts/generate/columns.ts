import ts from "typescript";
import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { membersOf, objectNamesOf, type Sdk } from "./sdk.ts";

/** Each column's name and SQL expression, in order. The object's JSON is `o.data`. */
export type Columns = Map<string, string>;

/** The SDK declares Unix times as plain numbers, and its comments do not always say which they are. */
const TIME =
  /(^|_)(at|created|date|end|start|until|updated)$|^(available_on|billing_cycle_anchor|data_load_time|deletes_after|frozen_time|next_payment_attempt|next_pending_invoice_item_invoice|redeem_by)$/;
const TEXT_TIME = /^(created|updated)$|_at$/;
const FRACTION = /percent|_rate$/;
/** The same in every row, or never stored. */
const LEFT_OUT = ["object", "deleted", "client_secret", "confirmation_secret"];

export function textAt(path: string): string {
  return path.includes(".") ? `o.data #>> '{${path.replaceAll(".", ",")}}'` : `o.data ->> '${path}'`;
}

export function timeAt(path: string): string {
  return `to_timestamp((${textAt(path)})::bigint)`;
}

function numberColumn(name: string, comment: string): string {
  if (/milliseconds since/.test(comment)) return `to_timestamp((${textAt(name)})::bigint / 1000.0)`;
  if (TIME.test(name)) return timeAt(name);
  return `(${textAt(name)})::${FRACTION.test(name) ? "numeric" : "bigint"}`;
}

function columnOf({ checker }: Sdk, field: ts.Symbol, isV2: boolean): string {
  const { name } = field;
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(field));
  const objects = objectNamesOf(checker, type);
  const holds = (scalar: ts.Type): boolean => membersOf(type).some((one) => checker.isTypeAssignableTo(one, scalar));
  if (checker.typeToString(type) === "Decimal") return `(${textAt(name)})::numeric`;
  if (holds(checker.getBooleanType())) return `(${textAt(name)})::boolean`;
  if (holds(checker.getNumberType()))
    return numberColumn(name, ts.displayPartsToString(field.getDocumentationComment(checker)));
  if (holds(checker.getStringType()))
    return isV2 && TEXT_TIME.test(name) ? `(${textAt(name)})::timestamptz` : textAt(name);
  // An embedded object that has a view of its own is given by its id, as a linked one is.
  const hasView =
    objects.length > 0 && objects.every((one) => OBJECT_TYPES.has(one) && !OBJECT_TYPES.get(one)?.singleton);
  return hasView ? textAt(`${name}.id`) : `nullif(o.data -> '${name}', 'null')`;
}

/** A column for each top-level field that the SDK declares. */
export function columnsOf(sdk: Sdk, type: string): Columns {
  const fields = sdk.objects.get(type)?.getProperties() ?? [];
  return new Map(
    fields.flatMap((field) =>
      LEFT_OUT.includes(field.name) ? [] : [[field.name, columnOf(sdk, field, type.startsWith("v2."))]],
    ),
  );
}
