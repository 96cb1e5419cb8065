import { getInstance } from "@/app/instance.ts";
import { serveApi } from "@/lib/api/serve.ts";

async function serve(request: Request): Promise<Response> {
  return serveApi(await getInstance(), request);
}

export { serve as DELETE, serve as GET, serve as PATCH, serve as POST, serve as PUT };
