import { Inngest } from "inngest";
import type { Runtime } from "../lib/instance/instance.ts";

export function inngestOf(runtime: Runtime): Inngest {
  const { INNGEST_DEV: dev, INNGEST_BASE_URL, INNGEST_EVENT_KEY, INNGEST_SIGNING_KEY } = runtime.settings;
  return runtime.shared(
    "inngest",
    () =>
      new Inngest({
        id: "hookledger",
        isDev: Boolean(dev),
        baseUrl: INNGEST_BASE_URL ?? (typeof dev === "string" ? dev : undefined),
        eventKey: INNGEST_EVENT_KEY,
        signingKey: INNGEST_SIGNING_KEY,
        logger: runtime.log.child({}, { level: runtime.log.isLevelEnabled("warn") ? "warn" : "silent" }),
      }),
  );
}
