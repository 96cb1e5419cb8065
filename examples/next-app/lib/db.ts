import "server-only";
import { PrismaPg } from "@prisma/adapter-pg";
import { PrismaClient } from "@/generated/client";

// One client for all of Next's hot reloads.
const holder = globalThis as { prisma?: PrismaClient };
holder.prisma ??= new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) });

export const { prisma } = holder;
