import { distinct } from "../../core/collections.ts";
import type { Queryable } from "../../core/db/client.ts";
import { json } from "../../core/db/json.ts";
import { anyOf, sql } from "../../core/db/sql.ts";
import { redactTasks } from "../tasks/task-queue.ts";
import { ERASED } from "./forget.ts";
import type { Person } from "./person.ts";

/** Where Stripe has what staff would call a person by. */
const IDENTIFYING = [
  ...["", "customer_details.", "billing_details.", "shipping.", "collected_information.shipping_details."].flatMap(
    (part) => ["name", "phone", "email", "address.line1"].map((field) => part + field),
  ),
  "individual_name",
  "business_name",
];
const MIN_LENGTH = 4;
/** In many names, and in many sentences that are about nobody. */
const COMMON_WORDS = /^(company|corp|customer|example|gmbh|group|limited|services|stripe|systems|team|test|user)$/i;

interface Mentions {
  /** A whole name, address, phone number or id. */
  certain: RegExp;
  /** One word of a name, as the name spells it. It could be someone else's too. */
  possible: RegExp;
}

function anyWhole(texts: string[], flags: string): RegExp {
  const escaped = texts.flatMap((text) =>
    text.length < MIN_LENGTH ? [] : text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"),
  );
  return new RegExp(`(?<![\\p{L}\\d])(?:${escaped.join("|") || "(?!)"})(?![\\p{L}\\d])`, `u${flags}`);
}

async function mentionsOf(db: Queryable, { ids, keys, addresses }: Person): Promise<Mentions> {
  const rows = await db.$queryRaw<{ path: string; text: string }[]>`
    SELECT path, trim(text) AS text FROM (
      SELECT path, data #>> string_to_array(path, '.') AS text FROM hookledger.objects, unnest(${IDENTIFYING}::text[]) path
      WHERE key = ${anyOf(keys)}
      UNION SELECT difference ->> 'path', difference ->> 'before' FROM hookledger.changes, jsonb_array_elements(differences) difference
      WHERE object_key = ${anyOf(keys)} AND difference ->> 'path' = ANY(${IDENTIFYING}::text[])
    ) found WHERE text <> ''`;
  const words = rows.flatMap(({ path, text }) => (path.endsWith("name") ? text.split(/[^\p{L}]+/u) : []));
  const whole = distinct([...addresses, ...ids, ...rows.map(({ text }) => text)]);
  const isRare = (text: string): boolean => !COMMON_WORDS.test(text);
  return { certain: anyWhole(whole.filter(isRare), "i"), possible: anyWhole(distinct(words).filter(isRare), "g") };
}

/** A reason that is about the person goes whole. From any other, only the words of their name go. */
function redactedReason(reason: string, context: unknown, { certain, possible }: Mentions): string {
  return certain.test(reason) || certain.test(JSON.stringify(context)) ? ERASED : reason.replace(possible, ERASED);
}

/** Staff can type an address where an id was meant, and an effect's key can hold one. */
function withoutAddresses<T>(value: T, addresses: string[]): T {
  const holdsOne = (text: string): boolean => addresses.some((address) => text.toLowerCase().includes(address));
  return JSON.parse(JSON.stringify(value, (_, part) => (typeof part === "string" && holdsOne(part) ? ERASED : part)));
}

/** A reason for a dismissal or for ignoring findings is copied to each of them, after "… by someone: ". */
async function forgetCopies(tx: Queryable, action: string, reason: string): Promise<void> {
  const ending = `: ${reason}`;
  if (action === "findings.ignore") {
    await tx.$executeRaw`
      UPDATE hookledger.findings SET resolution = ${ERASED} WHERE right(resolution, length(${ending})) = ${ending}`;
  }
  if (action !== "failures.dismiss") return;
  await redactTasks(
    tx,
    sql`SELECT id FROM hookledger.tasks WHERE right(result, length(${ending})) = ${ending}`,
    ERASED,
  );
  await tx.$executeRaw`
    UPDATE hookledger.events SET ignored_reason = ${ERASED} WHERE right(ignored_reason, length(${ending})) = ${ending}`;
}

/** What staff wrote about a person, in the audit log and wherever it was copied. Call it before their objects are scrubbed. */
export async function forgetReasons(tx: Queryable, person: Person): Promise<void> {
  const mentions = await mentionsOf(tx, person);
  const entries = await tx.$queryRaw<{ id: bigint; action: string; details: { reason?: string } }[]>`
    SELECT id, action, details FROM hookledger.audit_log WHERE details ?| ARRAY['reason', 'key']`;
  for (const { id, action, details } of entries) {
    const { reason: typed, ...context } = details;
    const reason = typed && redactedReason(typed, context, mentions);
    const after = { ...withoutAddresses(context, person.addresses), reason };
    if (reason === typed && JSON.stringify(after) === JSON.stringify({ ...context, reason })) continue;
    await tx.$executeRaw`UPDATE hookledger.audit_log SET details = ${json(after)}::jsonb WHERE id = ${id}`;
    if (typed && reason !== typed) await forgetCopies(tx, action, typed);
  }
  const runs = await tx.run.findMany({
    where: { schedule: null },
    select: { id: true, reason: true, request: true, report: true },
  });
  for (const { id, reason: typed, ...before } of runs) {
    const reason = redactedReason(typed, before.request, mentions);
    const after = withoutAddresses(before, person.addresses);
    if (reason === typed && json(after) === json(before)) continue;
    await tx.$executeRaw`
      UPDATE hookledger.runs SET reason = ${reason}, request = ${json(after.request)}::jsonb, report = ${json(after.report)}::jsonb
      WHERE id = ${id}`;
  }
}
