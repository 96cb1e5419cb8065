import { notFound } from "next/navigation";
import { ledger } from "@/lib/ledger";

/** Checkout's `success_url`: `/thanks?session_id={CHECKOUT_SESSION_ID}`. It need not wait for the webhook. */
export default async function Thanks({ searchParams }: { searchParams: Promise<{ session_id?: string }> }) {
  const { session_id } = await searchParams;
  const { done } = await ledger.syncCheckout(session_id ?? notFound());
  return <h1>{done ? "Your credits are ready" : "Your credits are on their way"}</h1>;
}
