import microdiff from "microdiff";
import type { StripeObject } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";

export interface Difference {
  /** Such as `items.data.0.quantity`. */
  path: string;
  /** Absent where the field is. */
  before?: unknown;
  after?: unknown;
}

/** Field by field, leaving out the signed links that may differ on every read. */
export function differencesBetween(before: StripeObject, after: StripeObject): Difference[] {
  const volatile = OBJECT_TYPES.get(after.object)?.volatile ?? [];
  return microdiff(before, after, { cyclesFix: false })
    .filter(({ path }) => !volatile.includes(String(path[0])))
    .map((change) => ({
      path: change.path.join("."),
      ...("oldValue" in change && { before: change.oldValue }),
      ...("value" in change && { after: change.value }),
    }));
}
