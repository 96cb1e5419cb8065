import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Instance } from "../../lib/instance/instance.ts";
import { ledgerIsWritable } from "../../lib/operations/health/writable.ts";

const WEBHOOK = /^\/api\/webhooks\/stripe\/?(\?|$)/;
const HEALTH = /^\/api\/health\/?(\?|$)/;

function send(response: ServerResponse, status: number, body: string): void {
  response.writeHead(status, { "content-type": "application/json", "content-length": Buffer.byteLength(body) });
  response.end(body);
}

function textOf(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", reject);
  });
}

async function deliver(instance: Instance, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const answer = await instance.receive({
    signature: request.headers["stripe-signature"] as string | undefined,
    contentLength: request.headers["content-length"],
    text: () => textOf(request),
    chunks: () => request.iterator({ destroyOnReturn: false }),
  });
  send(response, answer.status, answer.body);
  // The rest of a refused body is discarded, so that its sender gets as far as reading the answer.
  request.resume();
  await answer.afterwards();
}

export function receiverRoutes(instance: Instance): RequestListener {
  return async (request, response) => {
    const { method, url = "" } = request;
    if (WEBHOOK.test(url)) {
      if (method === "POST") return deliver(instance, request, response);
      return send(response.setHeader("allow", "POST"), 405, JSON.stringify({ message: "Use POST." }));
    }
    if (!HEALTH.test(url)) return send(response, 404, JSON.stringify({ message: "Not found." }));
    const ok = await ledgerIsWritable(instance);
    send(response, ok ? 200 : 503, JSON.stringify({ ok }));
  };
}
