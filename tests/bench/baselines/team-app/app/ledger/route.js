import { PrismaPg } from "@prisma/adapter-pg";
import { createHookledger, fromPrisma, onFulfillment } from "hookledger";
import { PrismaClient } from "../../generated/client.ts";

const db = fromPrisma(new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) }));

const note = onFulfillment("note", ({ fulfillment: { id }, within }) =>
  within(db).once(id, null, (_, tx) => tx.event.create({ data: { id, type: "purchase", payload: "" } })),
);

export const POST = createHookledger({ handlers: [note] }).webhook;
