import Link from "next/link";
import { prisma } from "@/lib/db";

/** Stands in for signing in. A real app takes the customer from its session, and never from the address. */
export default async function Accounts() {
  const accounts = await prisma.account.findMany({ orderBy: { name: "asc" }, take: 100 });
  return (
    <main>
      <h1>Accounts</h1>
      {accounts.length === 0 && <p>Nobody has bought anything yet.</p>}
      <ul>
        {accounts.map(({ customerId, name, email, credits }) => (
          <li key={customerId}>
            <Link href={`/accounts/${customerId}`}>{name ?? email ?? customerId}</Link>: {credits} credits
          </li>
        ))}
      </ul>
    </main>
  );
}
