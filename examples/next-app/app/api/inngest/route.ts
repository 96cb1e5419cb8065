import { serve } from "inngest/next";
import { inngest, sendStatements } from "@/lib/inngest";
import { ledger } from "@/lib/ledger";

export const maxDuration = 300;

export const { GET, POST, PUT } = serve({
  client: inngest,
  functions: [sendStatements, ...ledger.inngestFunctions(inngest)],
});
