import { Inngest } from "inngest";
import { prisma } from "@/lib/db";
import { sendBalance } from "@/lib/mail";

export const inngest = new Inngest({ id: "shop" });

/** The app's own function, which knows nothing of Hookledger. */
export const sendStatements = inngest.createFunction(
  { id: "send-statements", triggers: [{ cron: "0 8 1 * *" }, { event: "shop/statements.requested" }] },
  async ({ step, runId }) => {
    const accounts = await step.run("list", () => prisma.account.findMany({ where: { credits: { gt: 0 } } }));
    for (const { customerId, email: to, credits } of accounts) {
      if (!to) continue;
      await step.run(customerId, () => sendBalance({ to, heading: "Your statement", credits }, runId + customerId));
    }
  },
);
