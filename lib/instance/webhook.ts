import type { Front } from "./front.ts";

/** Keeps a serverless process awake until `work` is done. */
export type WaitUntil = (work: () => Promise<unknown>) => unknown;

/** Answers one of Stripe's deliveries, on any server that speaks the Web's `Request`. */
export async function serveWebhook(
  { receive, settings }: Pick<Front, "receive" | "settings">,
  request: Request,
  waitUntil: WaitUntil,
): Promise<Response> {
  const { status, body, afterwards } = await receive({
    signature: request.headers.get("stripe-signature"),
    contentLength: request.headers.get("content-length"),
    text: () => request.text(),
    chunks: () => request.body?.values({ preventCancel: true }) ?? [],
  });
  // The rest of a refused body is discarded, or the next request on its connection would wait behind it.
  if (status !== 200 && !request.body?.locked) void request.body?.pipeTo(new WritableStream()).catch(() => {});
  // A host holds on to the whole request until that is done, which only one that would freeze the process needs.
  if (settings.server.isServerless) await waitUntil(afterwards);
  else void afterwards();
  return new Response(body, { status, headers: { "content-type": "application/json" } });
}
