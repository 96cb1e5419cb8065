// A team's own server, with Hookledger inside it. It imports the built package.

import { createHookledger } from "hookledger";
import { Inngest } from "inngest";
import { serve } from "inngest/edge";
import { serveFetch } from "../support/http.ts";
import config from "./hookledger.config.ts";

const { PORT, INNGEST_SIGNING_KEY } = process.env;
const ledger = createHookledger(config);
const client = INNGEST_SIGNING_KEY ? new Inngest({ id: "shop" }) : undefined;
const inngestRoute = client && serve({ client, functions: ledger.inngestFunctions(client) });

if (!client) await ledger.start();
await serveFetch(
  (request) => (inngestRoute && request.url.includes("/api/inngest") ? inngestRoute : ledger.webhook)(request),
  Number(PORT),
);
console.log("The shop is open");
