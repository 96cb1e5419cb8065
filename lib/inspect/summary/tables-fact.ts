import type { Actor } from "../../auth/roles.ts";
import { formatRelative } from "../../core/text/times.ts";
import { shortened } from "../../core/text/words.ts";
import { readTeamTables, type TableAnswer } from "../../runs/drift/team-table.ts";
import { typesCheckedBy } from "../../runs/records/check.ts";
import type { RunContext } from "../../runs/records/context.ts";
import { BUILT_IN_CHECKS, type Finding, findingOf } from "../../runs/records/finding.ts";
import { knownChecks } from "../../runs/records/known-checks.ts";
import { refOf } from "../../stripe/object-ref.ts";
import type { Scope } from "../lists/scope.ts";
import { type Fact, fact } from "./fact.ts";

/** Of the objects that agree with a table, only this many are looked up. Every disagreement counts. */
const EXAMPLES = 3;

function written(value: unknown): string {
  return value === undefined || value === null
    ? "empty"
    : shortened(typeof value === "string" ? value : JSON.stringify(value), 60);
}

function disagreement({
  check,
  kind,
  objectId,
  differences,
}: Pick<Finding, "check" | "kind" | "objectId" | "differences">): string {
  if (kind === "no_row") return `“${check}” has no row for ${objectId}.`;
  if (kind === "no_object") return `“${check}” has a row for ${objectId}, and should have none.`;
  const fields = differences
    .slice(0, EXAMPLES)
    .map(({ path, here, stripe }) => `${path} is ${written(here)} and should be ${written(stripe)}`);
  return `“${check}” disagrees about ${objectId}: ${fields.join("; ")}.`;
}

function agreement(id: string, { check, rows: [row] }: TableAnswer): string {
  if (!row) return `“${check}” has no row for ${id}, and needs none.`;
  const columns = Object.entries(row)
    .filter(([name]) => name !== "id")
    .slice(0, EXAMPLES);
  return `“${check}” has ${columns.map(([name, value]) => `${name} ${written(value)}`).join(", ") || "a row"} for ${id}.`;
}

/** What the team's own tables said when a drift check last read them. */
export async function tablesFact(context: RunContext, actor: Actor, { keys }: Scope): Promise<Fact> {
  const types = new Set<string>((await knownChecks(context)).flatMap(typesCheckedBy));
  const covered = types.size > 0 ? keys.map(refOf).filter(({ type }) => types.has(type)) : [];
  if (covered.length === 0) return fact("plain", "Not checked.", "No drift check covers this.");
  const when = (at: Date): string => `The table was read ${formatRelative(at, context.now())}.`;

  const findings = await context.db.finding.findMany({
    where: { objectId: { in: covered.map(({ id }) => id) }, closedAt: null, check: { notIn: BUILT_IN_CHECKS } },
    orderBy: [{ state: "desc" }, { id: "desc" }],
    take: EXAMPLES,
  });
  const [first] = findings;
  if (first) {
    const [headline = "", ...rest] = findings.map((finding) => disagreement(findingOf(finding)));
    return fact(first.state === "open" ? "bad" : "warn", headline, first.resolution, ...rest, when(first.lastSeenAt));
  }

  const answers = await Promise.all(
    covered
      .slice(0, EXAMPLES)
      .map(async (ref) => (await readTeamTables(context, actor, ref)).map((answer) => ({ id: ref.id, answer }))),
  );
  const read = answers
    .flat()
    .flatMap(({ id, answer }) => (answer.checkedAt ? [{ id, answer, at: answer.checkedAt }] : []));
  if (read.length === 0) return fact("plain", "Not checked.", "No drift check has read the table since this was made.");
  const oldest = new Date(Math.min(...read.map(({ at }) => at.getTime())));
  const changed = await context.db.mirroredObject.count({
    where: { id: { in: read.map(({ id }) => id) }, changedAt: { gt: oldest } },
  });
  const lines = [...read.map(({ id, answer }) => agreement(id, answer)), when(oldest)];
  return changed > 0
    ? fact("plain", "Not checked since the last change in Stripe.", ...lines)
    : fact("good", "No disagreement with Stripe.", ...lines);
}
