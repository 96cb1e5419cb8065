import { getInstance } from "@/app/instance.ts";
import { serveAuth } from "@/lib/auth/sso.ts";

async function handle(request: Request): Promise<Response> {
  return serveAuth(await getInstance(), request);
}

export { handle as GET, handle as POST };
