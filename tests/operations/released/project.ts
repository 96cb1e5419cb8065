import type { ProjectConfig } from "../../../lib/instance/project.ts";
import { onEvent, onFulfillment } from "../../../lib/pipeline/consumers/define.ts";

export const SIGNING_SECRET = "whsec_recorded";

/** The handlers and the check that a recorded database was running. */
export function releasedConfig(world: { dunning(): Promise<void>; issue(id: string): object }): ProjectConfig {
  return {
    handlers: [
      onEvent("invoice.payment_failed", "dunning", world.dunning),
      onFulfillment("licence", async ({ fulfillment: { id }, once }) => void (await once(id, id, world.issue))),
    ],
    checks: [{ name: "accounts", type: "subscription", rows: () => [{ id: "sub_left" }], expect: () => ({}) }],
  };
}
