import { OBJECT_TYPES } from "../../lib/stripe/object-types.ts";
import { type Columns, columnsOf, textAt, timeAt } from "./columns.ts";
import type { Sdk } from "./sdk.ts";

interface View {
  name: string;
  columns: Columns;
  from: string;
}

/** `objects.customer_id` remembers the customer of one that is detached. These have an index on the field itself. */
const DETACHABLE = ["payment_method", "source"];

/** Columns for what is often asked and lies deeper in the object, or outside it. */
const EXTRA_COLUMNS: Record<string, Record<string, string>> = {
  balance_transaction: { payout: "t.payout_id" },
  "financial_connections.account": { customer: "o.customer_id" },
  "identity.verification_session": { related_customer: "o.customer_id" },
  invoice: {
    subscription: textAt("parent.subscription_details.subscription"),
    paid_at: timeAt("status_transitions.paid_at"),
  },
  line_item: {
    price: textAt("pricing.price_details.price"),
    product: textAt("pricing.price_details.product"),
    period_start: timeAt("period.start"),
    period_end: timeAt("period.end"),
  },
};

const JOINS: Record<string, string> = {
  balance_transaction: " LEFT JOIN hookledger.payout_transactions t ON t.balance_transaction_id = o.id",
};

/** Nested lists whose items are rows. */
const ITEM_VIEWS = [
  { name: "stripe_subscription_items", type: "subscription_item", parent: "subscription", field: "items" },
  { name: "stripe_invoice_lines", type: "line_item", parent: "invoice", field: "lines" },
];

export function viewNameOf(type: string): string {
  const name = type.replaceAll(".", "_");
  if (name.endsWith("settings")) return `stripe_${name}`;
  return `stripe_${name.replace(/([^aeiou])y$/, "$1ie").replace(/[sx]$/, "$&e")}s`;
}

/** `own` comes first, and wins over a field of the same name. */
function withFields(sdk: Sdk, type: string, own: Record<string, string>): Columns {
  const [first, extra] = [Object.entries(own), Object.entries(EXTRA_COLUMNS[type] ?? {})];
  return new Map([...first, ...columnsOf(sdk, type), ...extra, ...first, ["data", "o.data"]]);
}

function objectView(sdk: Sdk, type: string): View {
  const hasCustomer = sdk.objects.get(type)?.getProperty("customer") && !DETACHABLE.includes(type);
  const own = { id: "o.id", stripe_account: "o.account", ...(hasCustomer && { customer: "o.customer_id" }) };
  const from = `hookledger.objects o${JOINS[type] ?? ""} WHERE o.type = '${type}' AND NOT o.deleted`;
  return { name: viewNameOf(type), columns: withFields(sdk, type, own), from };
}

function itemView(sdk: Sdk, { name, type, parent, field }: (typeof ITEM_VIEWS)[number]): View {
  const own = { id: textAt("id"), stripe_account: "p.account", [parent]: "p.id", customer: "p.customer_id" };
  const items = `jsonb_array_elements(p.data #> '{${field},data}') o (data)`;
  const from = `hookledger.objects p, ${items} WHERE p.type = '${parent}' AND NOT p.deleted`;
  return { name, columns: withFields(sdk, type, own), from };
}

const STATEMENT = /^CREATE OR REPLACE VIEW hookledger\.(stripe_\w+) AS SELECT\n(.+?)\nFROM (.+?);$/gms;
const COLUMN = /^ {2}(.+) AS "(\w+)",?$/gm;

function statementOf({ name, columns, from }: View): string {
  const lines = [...columns].map(([column, expression]) => `  ${expression} AS "${column}"`);
  return `CREATE OR REPLACE VIEW hookledger.${name} AS SELECT\n${lines.join(",\n")}\nFROM ${from};`;
}

/** The views as the migrations leave them. */
function viewsIn(migrations: string): Map<string, View> {
  return new Map(
    [...migrations.matchAll(STATEMENT)].map(([, name = "", lines = "", from = ""]) => {
      const columns = new Map(
        [...lines.matchAll(COLUMN)].map(([, expression = "", column = ""]) => [column, expression]),
      );
      return [name, { name, columns, from }];
    }),
  );
}

/**
 * The statements that bring the views of `migrations` up to the SDK. A team's own views may stand on ours, so none is
 * ever dropped: a column keeps its place and type even after Stripe removes its field, and new ones go at the end.
 */
export function viewStatements(sdk: Sdk, migrations: string): string[] {
  const existing = viewsIn(migrations);
  const views = [
    ...[...OBJECT_TYPES.keys()].map((type) => objectView(sdk, type)),
    ...ITEM_VIEWS.map((one) => itemView(sdk, one)),
  ];
  return views.flatMap((view) => {
    const before = existing.get(view.name);
    const kept = before?.columns ?? [];
    const statement = statementOf({ ...view, columns: new Map([...kept, ...view.columns, ...kept]) });
    return before && statementOf(before) === statement ? [] : statement;
  });
}
