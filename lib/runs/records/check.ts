import { z } from "zod";
import { callable } from "../../core/settings/values.ts";
import { consumerName } from "../../pipeline/consumers/consumer.ts";
import type { ObjectName, ObjectOf } from "../../pipeline/consumers/names.ts";
import type { StripeObject } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { BUILT_IN_CHECKS } from "./finding.ts";

/** A row of a team's table. Its `id` is the id of the Stripe object that it is about. */
export type TeamRow = Record<string, unknown>;

interface CheckOf<Name extends ObjectName> {
  name: string;
  type: Name;
  /** Reads the table afresh each time that it is called. */
  rows(): AsyncIterable<TeamRow> | Iterable<TeamRow> | Promise<Iterable<TeamRow>>;
  /** The columns that the object's row should hold, or null if it should have no row. */
  expect(current: ObjectOf<Name>): TeamRow | null;
  /** Whether a row must exist. Default: for a subscription that is active, trialing or past due, and any other object. */
  needsRow?(current: ObjectOf<Name>): boolean;
}

/** Compares one of a team's own tables with Stripe. */
export type CheckDefinition = { [Name in ObjectName]: CheckOf<Name> }[ObjectName];

export const checkSchema = z.strictObject({
  name: consumerName.refine((text) => !BUILT_IN_CHECKS.includes(text), "a built-in check has this name"),
  type: z.string().refine((type) => OBJECT_TYPES.has(type), "use a mirrored type, such as subscription"),
  rows: callable<CheckDefinition["rows"]>(),
  expect: callable<(current: StripeObject) => TeamRow | null>(),
  needsRow: callable<(current: StripeObject) => boolean>().optional(),
});

export type TeamCheck = z.output<typeof checkSchema>;
