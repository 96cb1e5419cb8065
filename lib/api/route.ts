import { z } from "zod";
import type { Actor, Role } from "../auth/roles.ts";
import { HookledgerError } from "../core/errors.ts";
import { text } from "../core/input.ts";
import type { Operations } from "../operations/operations.ts";

export interface Call<Input> {
  instance: Operations;
  actor: Actor;
  /** The `{id}` of the path. */
  id: string;
  /** The query of a GET, or the body of a POST. */
  input: Input;
  idempotencyKey: string | undefined;
}

/** All that is known of one operation. Checking the role, validating and the OpenAPI document each read it from here. */
export interface Route<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  name: string;
  method: "GET" | "POST";
  path: string;
  role: Role;
  summary: string;
  input: Input;
  /** Only what it names is sent. */
  output: Output;
  /** It starts a run: it answers 202, and takes an Idempotency-Key header. */
  starts?: true;
  /** It counts against the token's smaller allowance, as one that starts a run does. */
  readsStripe?: true;
  /** Null is a 404. */
  handle(call: Call<z.output<Input>>): Promise<z.input<Output> | null>;
}

export function route<Input extends z.ZodObject, Output extends z.ZodType>(definition: Route<Input, Output>): Route {
  return definition as Route;
}

export function refuse(code: string, message: string): never {
  throw new HookledgerError(code, message, { permanent: true });
}

export const nothing = z.strictObject({});

export const paging = {
  after: text.optional().describe("The `next` of the page before"),
  limit: z.coerce.number().int().min(1).max(200).default(50),
};

export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ data: z.ZodArray<Row>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({ data: z.array(row).describe("Newest first"), next: z.string().nullable() });
}
