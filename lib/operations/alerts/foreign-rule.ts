import { pathOfEvent } from "../../inspect/views/paths.ts";
import { lastForeignEvent } from "../../pipeline/sync/ownership.ts";
import type { Rule } from "./cause.ts";

const FIRES_FOR_MS = 86_400_000;

export const foreignEvents: Rule = async ({ instance }) => {
  const last = await lastForeignEvent(instance.db);
  if (!last || instance.now().getTime() - last.at.getTime() > FIRES_FOR_MS) return [];
  const detail =
    "They are signed with a secret in STRIPE_WEBHOOK_SECRET, and the account of STRIPE_SECRET_KEY does not have them, so they are ignored. Take the secret and the key from the same account or sandbox. This ends a day after the last one.";
  return [
    { severity: "critical", title: "Events of another Stripe account arrive", detail, path: pathOfEvent(last.id) },
  ];
};
