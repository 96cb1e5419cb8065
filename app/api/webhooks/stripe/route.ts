import { after } from "next/server";
import { getInstance } from "@/app/instance.ts";

export async function POST(request: Request): Promise<Response> {
  const instance = await getInstance();
  const { status, body, afterwards } = await instance.receive({
    signature: request.headers.get("stripe-signature"),
    contentLength: request.headers.get("content-length"),
    text: () => request.text(),
    chunks: () => request.body?.values({ preventCancel: true }) ?? [],
  });
  // The rest of a refused body is discarded, or the next request on its connection would wait behind it.
  if (status !== 200 && !request.body?.locked) void request.body?.pipeTo(new WritableStream()).catch(() => {});
  // `after` holds on to the whole request until it is done, which only a host that would freeze the process needs.
  if (instance.settings.server.isServerless) after(afterwards);
  else void afterwards();
  return new Response(body, { status, headers: { "content-type": "application/json" } });
}
