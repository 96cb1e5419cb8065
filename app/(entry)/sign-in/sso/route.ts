import { getInstance } from "@/app/instance.ts";
import { startSso } from "@/lib/auth/sso.ts";
import { localPath } from "@/lib/inspect/views/paths.ts";

/** A link and not a form, because the content security policy lets no form lead to another site. */
export async function GET(request: Request): Promise<Response> {
  const next = localPath(new URL(request.url).searchParams.get("next") ?? "/");
  return startSso(await getInstance(), next, request.headers);
}
