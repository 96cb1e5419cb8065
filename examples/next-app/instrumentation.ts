/** Without Inngest, the handlers run in this server. */
export async function register() {
  if (process.env.NEXT_RUNTIME === "nodejs" && !process.env.INNGEST_DEV && !process.env.INNGEST_SIGNING_KEY) {
    await (await import("@/lib/ledger")).ledger.start();
  }
}
