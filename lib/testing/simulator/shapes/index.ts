import { BALANCE_SHAPES } from "./balance.ts";
import { BILLING_SHAPES } from "./billing.ts";
import { CATALOG_SHAPES } from "./catalog.ts";
import { PAYMENT_SHAPES } from "./payments.ts";
import { type Shape, shape } from "./shape.ts";

export const SHAPES: Record<string, Shape> = {
  ...BALANCE_SHAPES,
  ...BILLING_SHAPES,
  ...CATALOG_SHAPES,
  ...PAYMENT_SHAPES,
};

const OTHER = shape("obj", "created livemode", {});

export function shapeOf(type: string): Shape {
  return SHAPES[type] ?? OTHER;
}
