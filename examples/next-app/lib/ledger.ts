import { createHookledger } from "hookledger";
import { grantCredits, keepAccount } from "@/lib/billing";

export const ledger = createHookledger({ handlers: [keepAccount, grantCredits] });
