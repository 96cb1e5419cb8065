import { after } from "next/server";
import { getInstance } from "@/app/instance.ts";
import { serveWebhook } from "@/lib/instance/webhook.ts";

export async function POST(request: Request): Promise<Response> {
  return serveWebhook(await getInstance(), request, after);
}
