import type { ReactNode } from "react";
import { State } from "@/app/_ui/badge.tsx";
import { Card, Details, Section } from "@/app/_ui/frame.tsx";
import { Id, Link } from "@/app/_ui/link.tsx";
import { LinkedText } from "@/app/_ui/linked-text.tsx";
import { Time } from "@/app/_ui/time.tsx";
import { formatTime } from "@/lib/core/text/times.ts";
import { formatCount, sentenceCase } from "@/lib/core/text/words.ts";
import type { RelatedObjects } from "@/lib/inspect/object-page.ts";
import { pathOfObject } from "@/lib/inspect/views/paths.ts";
import { moneyAt } from "@/lib/stripe/money/amounts.ts";
import { dateAt, dig, idAt, textAt } from "@/lib/stripe/object.ts";
import type { ObjectRef } from "@/lib/stripe/object-ref.ts";
import { OBJECT_TYPES } from "@/lib/stripe/object-types.ts";

const TEXTS = {
  "E-mail": ["email", "customer_details.email", "customer_email", "billing_details.email"],
  Number: ["number"],
  Receipt: ["receipt_number"],
  Reference: ["client_reference_id"],
};

type Row = [string, ReactNode];

export function ObjectDetails({ object, data }: { object: ObjectRef; data: object }): ReactNode {
  const links = {
    customer: "customer",
    invoice: "invoice",
    payment_intent: "payment_intent",
    ...OBJECT_TYPES.get(object.type)?.parents,
  };
  const created = dateAt(data, "created");
  const price = moneyAt(dig(data, "items.data.0.price"));
  const rows: Row[] = [
    ["Amount", moneyAt(data)],
    ["Price", price && `${price} a ${textAt(data, "items.data.0.price.recurring.interval")}`],
    ...Object.entries(TEXTS).map(([name, paths]): Row => [name, paths.map((path) => textAt(data, path)).find(Boolean)]),
    ...Object.entries(links).map(([type, path]): Row => {
      const id = idAt(data, path);
      return [sentenceCase(type), id && <Id id={id} />];
    }),
    ["Account", object.account && <Id id={object.account} />],
    ["Created", created && <Time at={created} />],
  ];
  if (Number(dig(data, "items.data.0.price.recurring.interval_count")) > 1 || dig(data, "items.data.1"))
    rows.splice(1, 1);
  const metadata = Object.entries(dig(data, "metadata") ?? {});
  return (
    <>
      <Section title="Details">
        <Details rows={rows} />
      </Section>
      {metadata.length > 0 && (
        <Section title="Metadata">
          <Details rows={metadata.map(([name, value]) => [name, <LinkedText key={name} text={String(value)} />])} />
        </Section>
      )}
    </>
  );
}

export function Related({ type, count, rows }: RelatedObjects): ReactNode {
  const note = count > rows.length && <span className="text-soft">Newest of {formatCount(count)}</span>;
  return (
    <Section title={type === "payment_intent" ? "Payments" : `${sentenceCase(type)}s`} actions={note}>
      <Card className="divide-y overflow-hidden">
        {rows.map((row) => (
          <Link
            key={row.id}
            href={pathOfObject(row)}
            className="flex items-center gap-2 px-3 py-2 -outline-offset-2 hover:bg-wash"
          >
            <span className="min-w-0 flex-1">
              <span className="block truncate font-medium">
                {[row.amount, row.label].filter(Boolean).join(" · ") || row.id}
              </span>
              <span className="block truncate text-soft text-xs">
                {row.created && formatTime(row.created, new Date())}
              </span>
            </span>
            {row.badge && <State state={row.badge} />}
          </Link>
        ))}
      </Card>
    </Section>
  );
}
