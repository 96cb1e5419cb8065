import { ledger } from "@/lib/ledger";

/** Only for subscribers. */
export default async function Reports({ params }: { params: Promise<{ id: string }> }) {
  const access = await ledger.access((await params).id);
  return (
    <main>
      <h1>{access?.hasAccess ? "Your reports" : "Subscribe to see your reports"}</h1>
      <p>{access?.reason}</p>
    </main>
  );
}
