import { ledger } from "@/lib/ledger";

export const POST = ledger.webhook;
