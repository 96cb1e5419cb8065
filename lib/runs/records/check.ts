import { z } from "zod";
import { callable } from "../../core/settings/values.ts";
import { consumerName } from "../../pipeline/consumers/consumer.ts";
import type { Fulfillment } from "../../pipeline/consumers/fulfillment.ts";
import type { ObjectName, ObjectOf } from "../../pipeline/consumers/names.ts";
import type { CustomerState } from "../../pipeline/customers/state.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { BUILT_IN_CHECKS } from "./finding.ts";

/** A row of a team's table. Its `id` is the id of the customer, fulfilment or Stripe object that it is about. */
export type TeamRow = Record<string, unknown>;

interface CheckOf<Type, Subject> {
  name: string;
  type: Type;
  /** Reads the table afresh each time that it is called. */
  rows(): AsyncIterable<TeamRow> | Iterable<TeamRow> | Promise<Iterable<TeamRow>>;
  /** The columns that its row should hold, or null if it should have no row. */
  expect(current: Subject): TeamRow | null;
  /**
   * Whether a row must exist. Default: for a customer with access, a purchase that is fulfilled, a subscription that is
   * active, trialing or past due, and any other object.
   */
  needsRow?(current: Subject): boolean;
}

/** Compares one of a team's own tables with Stripe. Its rows are keyed by customer, by fulfilment or by Stripe object. */
export type CheckDefinition =
  | CheckOf<"customer_state", CustomerState>
  | CheckOf<"fulfillment", Fulfillment>
  | { [Name in ObjectName]: CheckOf<Name, ObjectOf<Name>> }[ObjectName];

/** The types of check that are not Stripe objects, with the types of object that each is about. */
const DERIVED_TYPES = new Map([
  ["customer_state", ["customer"]],
  ["fulfillment", ["checkout.session", "invoice"]],
]);

/** The types of the objects under which a check's rows and findings are filed. */
export function typesCheckedBy({ type }: { type: string }): string[] {
  return DERIVED_TYPES.get(type) ?? [type];
}

export const checkSchema = z.strictObject({
  name: consumerName.refine((text) => !BUILT_IN_CHECKS.includes(text), "a built-in check has this name"),
  type: z
    .string()
    .refine(
      (type) => DERIVED_TYPES.has(type) || OBJECT_TYPES.has(type),
      "use customer_state, fulfillment or a mirrored type, such as subscription",
    ),
  rows: callable<CheckDefinition["rows"]>(),
  expect: callable<(current: object) => TeamRow | null>(),
  needsRow: callable<(current: object) => boolean>().optional(),
});

export type TeamCheck = z.output<typeof checkSchema>;
