import { pathOfEvent } from "../../inspect/views/paths.ts";
import { lastForeignEvent } from "../../pipeline/sync/ownership.ts";
import type { Rule } from "./cause.ts";

const FIRES_FOR_MS = 86_400_000;

export const foreignEvents: Rule = async ({ instance }) => {
  const last = await lastForeignEvent(instance.db);
  if (!last || instance.now().getTime() - last.at.getTime() > FIRES_FOR_MS) return [];
  const detail =
    "These events are ignored, because their signing secret belongs to a different account than STRIPE_SECRET_KEY. Take STRIPE_WEBHOOK_SECRET and the key from the same account or sandbox. The alert resolves a day after the last such event.";
  return [
    { severity: "critical", title: "Events of another Stripe account arrive", detail, path: pathOfEvent(last.id) },
  ];
};
