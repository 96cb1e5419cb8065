import { fromPrisma, onCustomer, onFulfillment } from "hookledger";
import { prisma } from "@/lib/db";
import { sendBalance } from "@/lib/mail";

const db = fromPrisma(prisma);

export const keepAccount = onCustomer("account", async ({ customerId, customer, within }) => {
  const details = { name: customer.name, email: customer.email };
  await within(db).write("account", (tx) =>
    tx.account.upsert({ where: { customerId }, create: { customerId, ...details }, update: details }),
  );
});

/** One credit for each dollar. See `examples/credits` for taking them back after a refund. */
export const grantCredits = onFulfillment("credits", async ({ fulfillment, within, once }) => {
  const { id, state, customerId, email, amount } = fulfillment;
  if (state !== "fulfilled" || !customerId) return "Nothing to grant";

  // The increment commits with its key, so it happens exactly once, whatever crashes.
  const account = await within(db).once(id, Math.floor(amount / 100), (credits, tx) =>
    tx.account.upsert({
      where: { customerId },
      create: { customerId, credits },
      update: { credits: { increment: credits } },
    }),
  );
  if (email) await once(`${id}:receipt`, { to: email, heading: "Thank you", credits: account.credits }, sendBalance);
  return `The balance is ${account.credits} credits`;
});
