import { type Shape, shape } from "./shape.ts";

export const BALANCE_SHAPES: Record<string, Shape> = {
  balance: shape("balance", "livemode", { available: [], pending: [] }),
  balance_transaction: shape("txn", "created description exchange_rate source", {
    amount: 2000,
    available_on: 1_767_225_600,
    balance_type: "payments",
    currency: "usd",
    fee: 0,
    fee_details: [],
    net: 2000,
    reporting_category: "charge",
    status: "available",
    type: "charge",
  }),
};
