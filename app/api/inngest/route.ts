import { getDeployment } from "@/app/instance.ts";

/** A step starts no new work after a few seconds, and then waits for its tasks' time limits. */
export const maxDuration = 300;

async function handle(request: Request): Promise<Response> {
  const { runner } = await getDeployment();
  // Without a signing key the SDK could not tell Inngest from anyone else.
  return runner.route?.(request) ?? new Response(null, { status: 404 });
}

export { handle as GET, handle as POST, handle as PUT };
