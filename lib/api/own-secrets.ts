import { HIDDEN_SECRET } from "../core/errors.ts";
import type { Runtime } from "../instance/instance.ts";

/** Anything shorter is a development server's stand-in, such as `local`, and would match ordinary words. */
const MIN_LENGTH = 10;

function ownSecrets({ settings, project }: Runtime): string[] {
  const secrets = [
    settings.DATABASE_URL,
    settings.STRIPE_SECRET_KEY,
    settings.STRIPE_WEBHOOK_SECRET,
    settings.HOOKLEDGER_AUTH_SECRET,
    settings.HOOKLEDGER_METRICS_TOKEN,
    settings.HOOKLEDGER_ALERT_WEBHOOK_URL,
    settings.HOOKLEDGER_ALERT_SMTP_URL,
    settings.INNGEST_EVENT_KEY,
    settings.INNGEST_SIGNING_KEY,
    project.consumers.map((consumer) => ("secret" in consumer ? consumer.secret : undefined)),
  ];
  return secrets.flat().filter((secret): secret is string => secret !== undefined && secret.length >= MIN_LENGTH);
}

/** JSON text with this deployment's configured secrets hidden, and nothing that only looks like one. */
export function withoutOwnSecrets(runtime: Runtime, json: string): string {
  return ownSecrets(runtime).reduce(
    (text, secret) => text.replaceAll(JSON.stringify(secret).slice(1, -1), HIDDEN_SECRET),
    json,
  );
}
