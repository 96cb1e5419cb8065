import { expect, test } from "vitest";
import { withoutSecrets } from "../../lib/core/errors.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { readVariables } from "../../lib/core/settings/variables.ts";
import { onObject } from "../../lib/index.ts";
import { resolveProject } from "../../lib/instance/project.ts";
import { matchesType } from "../../lib/stripe/event-types.ts";

const live = { STRIPE_SECRET_KEY: "sk_live_planted", DATABASE_URL: "postgresql://localhost/app" };

test.for([
  [{ STRIPE_SECRET_KEY: "pk_test_planted" }, "STRIPE_SECRET_KEY: use a secret or restricted key"],
  [{ STRIPE_WEBHOOK_SECRET: "whsec_a,planted" }, "STRIPE_WEBHOOK_SECRET: use the endpoint's signing secret"],
  [{ DATABASE_URL: "mysql://user:planted@localhost/app" }, "DATABASE_URL: write it as postgresql://"],
  [{ PORT: "eighty" }, "PORT: use a whole number from 0 to 65535"],
  [{ HOOKLEDGER_URL: "hooks.example.com" }, "HOOKLEDGER_URL: use a full address"],
  [{ HOOKLEDGER_FORWARD_URL: "http://127.0.0.1:4000" }, "HOOKLEDGER_FORWARD_SECRET: set it too"],
  [{ INNGEST_EVENT_KEY: "planted" }, "INNGEST_SIGNING_KEY: set it too"],
  [{ ...live, DATABASE_URL: "" }, "DATABASE_URL: a live key needs a PostgreSQL server"],
  [{ ...live, STRIPE_API_BASE: "http://stripe.example.com" }, "STRIPE_API_BASE: a live key is sent only over HTTPS"],
  [{ ...live, INNGEST_DEV: "1" }, "INNGEST_DEV: dev mode checks no signatures"],
])("a bad value is refused by name, and is not repeated: %j", ([environment, message]) => {
  expect(() => readSettings(environment)).toThrow(message);
  expect(() => readSettings(environment)).not.toThrow("planted");
});

test("values are taken as people paste them, and an empty one counts as unset", () => {
  const pasted = {
    ...live,
    PORT: " 8080\n",
    HOOKLEDGER_URL: "https://Hooks.example.com/",
    STRIPE_API_BASE: "http://127.0.0.1:12111",
  };
  expect(
    readVariables({ ...pasted, STRIPE_WEBHOOK_SECRET: "whsec_a, whsec_b,\n", INNGEST_DEV: "0", HOOKLEDGER_HOST: "" }),
  ).toMatchObject({
    PORT: 8080,
    HOOKLEDGER_URL: "https://hooks.example.com",
    STRIPE_WEBHOOK_SECRET: ["whsec_a", "whsec_b"],
    HOOKLEDGER_HOST: "127.0.0.1",
  });
});

test.for([
  [{ handler: [] }, 'Unrecognized key: "handler"'],
  [{ handlers: [1, 2].map(() => onObject("customer", "twice", () => {})) }, 'are called "twice"'],
  [{ handlers: [onObject("subscriptions", "plural", () => {})] }, "handlers.0.types: subscriptions is not"],
  [{ forward: [{ name: "shop", url: "http://127.0.0.1:4000", secret: undefined }] }, "forward.0: give it the secret"],
  [{ forward: [{ name: "shop", url: undefined, secret: "whsec_a" }] }, "forward.0: give it either a url"],
])("a mistake in the config is named: %#", ([config, message]) => {
  expect(() => resolveProject(config, readSettings({}))).toThrow(message);
});

test("keys, signing secrets, client secrets and passwords are cut from messages", () => {
  const text = "sk_live_a1 rk_test_****b2 whsec_c3 pi_1_secret_d4 cs_test_1_secret_e5 postgres://app:f6@db/app in_7";
  expect(withoutSecrets(text)).toBe("[secret] [secret] [secret] [secret] [secret] postgres://app:[secret]@db/app in_7");
});

test.for([
  ["invoice.*", "invoice.paid", true],
  ["invoice.*", "invoice_payment.paid", false],
  ["*.paid", "v1.invoice.paid", true],
  ["customer.*.updated", "customer.updated", false],
  ["c*.*.*d", "customer.subscription.deleted", true],
  ["invoice.paid", "invoice.paid.twice", false],
])("the pattern %s on %s is %s", ([pattern, type, matches]) => {
  expect(matchesType([pattern], type)).toBe(matches);
});
