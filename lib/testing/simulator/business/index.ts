import type { Fields, ObjectOf } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { emit, put, remove, update } from "./any-object.ts";
import { archivePrice, createPrice, createProduct, deleteProduct } from "./catalog.ts";
import { checkout, completeSession, expireSession, finishSession, settleDelayedPayment } from "./checkout.ts";
import { createCreditNote } from "./credit-notes.ts";
import { createCustomer, setEntitlements, updateCustomer } from "./customers.ts";
import { capture, releaseHold } from "./holds.ts";
import { payInPart, payOutsideStripe, reopenInvoice } from "./invoice-payments.ts";
import { createInvoice, deleteDraftInvoice, finalizeInvoice, prorate, voidInvoice } from "./invoices.ts";
import {
  bounceDebit,
  changeSeats,
  endTrial,
  passDueDate,
  pauseCollection,
  resumeCollection,
  upgrade,
} from "./lifecycle.ts";
import { cancelRefund, closeDispute, dispute, failRefund, refund } from "./reversals.ts";
import { advanceSchedule, createSchedule } from "./schedules.ts";
import {
  cancel,
  deleteCustomer,
  failPayment,
  payInvoice,
  renew,
  setSubscriptionStatus,
  subscribe,
} from "./subscriptions.ts";

/** What an API request does: the events of one call share a `request.id`. */
const REQUESTED = {
  archivePrice,
  cancel,
  cancelRefund,
  capture,
  changeSeats,
  checkout,
  completeSession,
  createCreditNote,
  createCustomer,
  createInvoice,
  createPrice,
  createProduct,
  createSchedule,
  deleteCustomer,
  deleteDraftInvoice,
  deleteProduct,
  finalizeInvoice,
  pauseCollection,
  payInPart,
  payInvoice,
  payOutsideStripe,
  prorate,
  refund,
  releaseHold,
  remove,
  reopenInvoice,
  resumeCollection,
  setSubscriptionStatus,
  subscribe,
  update,
  updateCustomer,
  upgrade,
  voidInvoice,
};

/** What Stripe or a bank does by itself: `request.id` is null. */
const AUTOMATIC = {
  advanceSchedule,
  bounceDebit,
  closeDispute,
  dispute,
  emit,
  endTrial,
  expireSession,
  failPayment,
  failRefund,
  finishSession,
  passDueDate,
  renew,
  setEntitlements,
  settleDelayedPayment,
};

type Action = (account: Account, ...rest: never[]) => unknown;

type Bound<Actions> = {
  [Name in keyof Actions]: Actions[Name] extends (account: Account, ...rest: infer Rest) => infer Result
    ? (...rest: Rest) => Result
    : never;
};

/**
 * What can happen in one account. Each action is synchronous, takes objects or their ids, makes the events that Stripe
 * would, and returns the new state. They are the functions of this folder without their first parameter.
 */
export type Business = Bound<typeof REQUESTED & typeof AUTOMATIC> & {
  put<Type extends string>(object: { object: Type } & Fields): ObjectOf<Type>;
};

export function businessOf(account: Account): Business {
  const { log, random } = account.world;
  const bind = (actions: Record<string, Action>, run: (action: () => unknown) => unknown): Fields =>
    Object.fromEntries(
      Object.entries(actions).map(([name, action]) => [
        name,
        (...rest: never[]) => run(() => action(account, ...rest)),
      ]),
    );
  return {
    ...bind(REQUESTED, (action) => log.causedBy({ id: random.id("req", 14), idempotency_key: null }, action)),
    ...bind({ ...AUTOMATIC, put }, (action) => action()),
  } as Business;
}
