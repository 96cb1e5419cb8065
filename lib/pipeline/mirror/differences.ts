import microdiff from "microdiff";
import type { StripeObject } from "../../stripe/object.ts";
import { isNoNews } from "./no-news.ts";

export interface Difference {
  /** Such as `items.data.0.quantity`. */
  path: string;
  /** Absent where the field is. */
  before?: unknown;
  after?: unknown;
}

/** The news, field by field. What Stripe changes as a matter of course is left out. */
export function differencesBetween(before: StripeObject, after: StripeObject): Difference[] {
  return microdiff(before, after, { cyclesFix: false })
    .filter((change) => !isNoNews(before, after, change))
    .map((change) => ({
      path: change.path.join("."),
      ...("oldValue" in change && { before: change.oldValue }),
      ...("value" in change && { after: change.value }),
    }));
}
