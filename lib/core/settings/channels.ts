import { z } from "zod";
import { address, list } from "./values.ts";

/** An address may hold a comma itself, so only one before another address parts two. */
const webhooks = z
  .string()
  .transform((text) => text.split(/\s+|,(?=https?:|\s|$)/).filter(Boolean))
  .pipe(z.array(address("https://hooks.slack.com/services/…")))
  .default([]);

const severity = z
  .string()
  .toLowerCase()
  .pipe(z.enum(["warning", "critical"], "use warning or critical"));

/** Where alerts go. A severity is the least that its channel is told of. */
export const CHANNEL_VARIABLES = {
  HOOKLEDGER_ALERT_WEBHOOK_URL: webhooks,
  HOOKLEDGER_ALERT_CRITICAL_WEBHOOK_URL: webhooks,
  HOOKLEDGER_ALERT_SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: "write it as smtp://user:password@smtp.example.com:587" })
    .optional(),
  HOOKLEDGER_ALERT_EMAIL_TO: list(z.email("use addresses such as ops@example.com, with commas between")).optional(),
  HOOKLEDGER_ALERT_EMAIL_FROM: z.email("use an address such as hookledger@example.com").optional(),
  HOOKLEDGER_ALERT_EMAIL_SEVERITY: severity.default("warning"),
  HOOKLEDGER_ALERT_PAGERDUTY_KEY: z
    .string()
    .regex(/^\w{32}$/, "use the 32 characters of an Events API v2 integration key")
    .optional(),
  HOOKLEDGER_ALERT_PAGERDUTY_SEVERITY: severity.default("critical"),
  HOOKLEDGER_ALERT_PAGERDUTY_URL: address("https://events.eu.pagerduty.com/v2/enqueue").default(
    "https://events.pagerduty.com/v2/enqueue",
  ),
};
