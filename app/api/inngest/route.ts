import { getRuntime } from "@/app/instance.ts";
import { serveInngest } from "@/inngest/serve.ts";
import { usesInngest } from "@/lib/core/settings/settings.ts";

/** A step starts no new work after a few seconds, and then waits for its tasks' time limits. */
export const maxDuration = 300;

async function handle(request: Request): Promise<Response> {
  const runtime = await getRuntime();
  // Without a signing key the SDK could not tell Inngest from anyone else.
  return usesInngest(runtime.settings) ? serveInngest(runtime, request) : new Response(null, { status: 404 });
}

export { handle as GET, handle as POST, handle as PUT };
