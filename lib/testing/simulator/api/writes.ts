import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { createCreditNote } from "../business/credit-notes.ts";
import { updateCustomer } from "../business/customers.ts";
import { Refusal } from "../business/refusal.ts";
import { refund } from "../business/reversals.ts";
import { type Fields, type StripeObject, valueAt } from "../shapes/fields.ts";
import { DAY } from "../state/clock.ts";
import { type Answer, ApiError, errorAnswer, invalidParameter, missingParameter, unknownParameter } from "./answers.ts";
import { find } from "./objects.ts";
import type { Call } from "./params.ts";
import { renderObject } from "./render.ts";

/** Checks a request, and gives the work to do. Stripe saves no answer under an idempotency key until that starts. */
export type Write = (call: Call, id: string) => () => StripeObject;

const amount = z.coerce.number().int().positive();
const text = z.string().optional();
const common = { expand: z.array(z.string()).optional(), metadata: z.record(z.string(), z.string()).optional() };

const REFUND = z.strictObject({
  ...common,
  amount: amount.optional(),
  charge: text,
  payment_intent: text,
  reason: text,
});
const CREDIT_NOTE = z.strictObject({
  ...common,
  invoice: z.string(),
  amount,
  memo: text,
  reason: text,
  email_type: text,
  credit_amount: amount.optional(),
  out_of_band_amount: amount.optional(),
  refund_amount: amount.optional(),
});
const CUSTOMER = z.strictObject({ ...common, description: text, email: text, name: text, phone: text });

export const postRefund: Write = (call) => {
  const params = parse(REFUND, call.params);
  const type = params.charge ? "charge" : "payment_intent";
  const id = params[type];
  if (!id) throw missingParameter("charge");
  const payment = find(call, type, id, type);
  return () => refund(call.account, payment, params);
};

export const postCreditNote: Write = (call) => {
  const params = parse(CREDIT_NOTE, call.params);
  const invoice = find(call, "invoice", params.invoice, "invoice");
  return () => {
    const intent = call.account.where("invoice_payment", "invoice", invoice.id)[0]?.payment.payment_intent;
    const note = createCreditNote(call.account, invoice, params);
    if (params.refund_amount && intent) refund(call.account, intent, { amount: params.refund_amount });
    return note;
  };
};

export const postCustomer: Write = (call, id) => {
  const { expand: _expand, ...params } = parse(CUSTOMER, call.params);
  const customer = find(call, "customer", id);
  const patch = Object.fromEntries(Object.entries(params).map(([key, value]) => [key, value === "" ? null : value]));
  return () => updateCustomer(call.account, customer, patch);
};

interface Saved {
  request: unknown;
  answer: Answer;
  at: number;
  /** Whether the first request is still to be answered. */
  running: () => boolean;
}

/** Runs writes, and replays the first answer to an idempotency key for 24 hours of the simulated clock. */
export class Writes {
  private readonly saved = new Map<string, Saved>();

  run(call: Call, prepare: () => () => StripeObject, key: string | undefined, running: () => boolean): Answer {
    if (key && key.length > 255) throw new ApiError(400, "An idempotency key can be at most 255 characters long.");
    const { account } = call;
    const request = [call.path, call.params];
    const scopedKey = `${account.id} ${key}`;
    const saved = key ? this.saved.get(scopedKey) : undefined;
    if (saved && account.now() - saved.at <= DAY) return replay(saved, request);

    const work = prepare();
    const cause = { id: account.world.random.id("req", 14), idempotency_key: key ?? null };
    const answer = {
      ...account.world.log.causedBy(cause, () => execute(call, work)),
      headers: { "Request-Id": cause.id },
    };
    if (key) this.saved.set(scopedKey, { request, answer, at: account.now(), running });
    return answer;
  }
}

function execute(call: Call, work: () => StripeObject): Answer {
  try {
    return { status: 200, body: renderObject(call, work()) };
  } catch (error) {
    if (error instanceof Refusal) return errorAnswer(400, error.message, { code: error.code });
    if (error instanceof ApiError) return error.answer;
    throw error;
  }
}

function replay(saved: Saved, request: unknown): Answer {
  if (saved.running()) {
    return errorAnswer(409, "There is currently another in-progress request using this idempotency key.", {
      code: "idempotency_key_in_use",
    });
  }
  if (!isDeepStrictEqual(saved.request, request)) {
    const message = "Keys for idempotent requests can only be used with the same parameters they were first used with.";
    return errorAnswer(400, message, { type: "idempotency_error" });
  }
  return { ...saved.answer, headers: { "Idempotent-Replayed": "true" } };
}

export function parse<Parsed>(schema: z.ZodType<Parsed>, params: Fields): Parsed {
  const result = schema.safeParse(params);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === "unrecognized_keys") throw unknownParameter(String(issue.keys[0]));
  const param = issue?.path.join(".") ?? "";
  throw valueAt(params, param) === undefined
    ? missingParameter(param)
    : invalidParameter(param, `Invalid ${param}: ${issue?.message}`);
}
