import { HIDDEN_SECRET } from "../core/errors.ts";
import type { Operations } from "../operations/operations.ts";

/** Anything shorter is a development server's stand-in, such as `local`, and would match ordinary words. */
const MIN_LENGTH = 10;

function ownSecrets({ settings, consumers }: Operations): string[] {
  const secrets = [
    settings.database.url,
    settings.stripe.secretKey,
    settings.stripe.webhookSecrets,
    settings.authSecret,
    settings.signIn.oidc?.clientSecret,
    settings.metricsToken,
    settings.alerts.webhookUrls,
    settings.alerts.criticalWebhookUrls,
    settings.alerts.pagerDuty.key,
    settings.alerts.smtpUrl,
    settings.inngest?.eventKey,
    settings.inngest?.signingKey,
    consumers.map((consumer) => ("secret" in consumer ? consumer.secret : undefined)),
  ];
  return secrets.flat().filter((secret): secret is string => secret !== undefined && secret.length >= MIN_LENGTH);
}

/** JSON text with this deployment's configured secrets hidden, and nothing that only looks like one. */
export function withoutOwnSecrets(instance: Operations, json: string): string {
  return ownSecrets(instance).reduce(
    (text, secret) => text.replaceAll(JSON.stringify(secret).slice(1, -1), HIDDEN_SECRET),
    json,
  );
}
