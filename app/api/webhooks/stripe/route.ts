import { after } from "next/server";
import { getInstance } from "@/app/instance.ts";
import { serveWebhook } from "@/lib/instance/webhook.ts";

export async function POST(request: Request): Promise<Response> {
  const instance = await getInstance();
  if (instance.role === "worker") return serveWebhook(instance, request, after);
  return Response.json({ message: "This is only the console. Stripe must deliver to your app." }, { status: 404 });
}
