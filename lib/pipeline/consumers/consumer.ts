import { z } from "zod";
import { address, amount, callable, whole } from "../../core/settings/values.ts";
import { problemsWithTypes } from "./check-types.ts";
import type { HandlerDefinition } from "./define.ts";
import type { InngestSender } from "./destination.ts";

export const consumerName = z.string().regex(/^[\w.:-]{1,64}$/, "use up to 64 letters, digits, dots and dashes");

const formerly = z.union([consumerName.transform((name) => [name]), z.array(consumerName)]).default([]);
const types = z.array(
  z.string().regex(/^[\w.*[\]]+$/, "use a type such as invoice.paid, or a pattern such as invoice.*"),
);

const concurrency = whole(1, 500).default(10);

/** The config is loaded without a type check, and a consumer with a misspelt type would silently never run. */
function checkTypes(consumer: { kind: string; types: string[] }, context: z.RefinementCtx): void {
  for (const message of problemsWithTypes(consumer)) context.addIssue({ code: "custom", path: ["types"], message });
}

export const handlerSchema = z
  .strictObject({
    kind: z.enum(
      ["customer", "object", "event", "fulfillment"],
      "make it with onCustomer, onObject, onEvent or onFulfillment",
    ),
    name: consumerName,
    formerly,
    types,
    run: callable<HandlerDefinition["run"]>(),
    timeoutSeconds: amount(0.01, 900).default(30),
    attempts: whole(1, 100).optional(),
    concurrency,
  })
  .superRefine(checkTypes);

export const destinationSchema = z
  .strictObject({
    kind: z.literal("destination").default("destination"),
    name: consumerName,
    formerly,
    types: types.min(1).default(["*"]),
    format: z.enum(["snapshot", "thin", "both"]).default("snapshot"),
    apiVersion: z
      .string()
      .regex(/^\d{4}-\d\d-\d\d(\.\w+)?$/, "use a version such as 2024-06-20")
      .optional(),
    timeoutSeconds: amount(0.01, 900).default(20),
    concurrency,
    url: address("https://shop.example.com/webhooks/stripe").optional(),
    secret: z.string().trim().optional(),
    inngest: z.custom<InngestSender>((client) => "send" in Object(client), "use an Inngest client").optional(),
  })
  .refine(({ url, inngest }) => Boolean(url) !== Boolean(inngest), "give it either a url or an Inngest client")
  .refine(({ url, secret }) => !url || secret, "give it the secret that the endpoint verifies with")
  .superRefine(checkTypes);

export type Handler = z.output<typeof handlerSchema>;

export type Destination = z.output<typeof destinationSchema>;

/** Whatever gets tasks. */
export type Consumer = Handler | Destination;

/** The kinds of handler, and of task, that write absolute state. They are safe to repeat, and have no history. */
export const STATE_KINDS: readonly string[] = ["customer", "object"];
