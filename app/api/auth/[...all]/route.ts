import { getInstance } from "@/app/instance.ts";
import { authFor } from "@/lib/auth/better-auth.ts";

async function handle(request: Request): Promise<Response> {
  return (await authFor(await getInstance())).handler(request);
}

export { handle as GET, handle as POST };
