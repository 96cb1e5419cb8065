import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { HookledgerError, messageOf } from "../../lib/core/errors.ts";

export interface Listener {
  port: number;
  /** Requests that came before this call have waited for it. */
  serve(handler: RequestListener): void;
  /** Refuses new connections, and resolves when every request that has begun is answered. */
  drain(): Promise<void>;
}

/** Longer than a load balancer's usual minute, or it would send a delivery down a connection that is closing. */
const KEEP_ALIVE_MS = 75_000;
const IDLE_SWEEP_MS = 50;

/** Takes the port before anything else is opened, so that a second server fails at once and changes nothing. */
export async function listen(host: string, port: number): Promise<Listener> {
  const early: Parameters<RequestListener>[] = [];
  let handle: RequestListener = (...exchange) => void early.push(exchange);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    // A busy connection is never idle, so it has to be told to go.
    if (!server.listening) response.setHeader("connection", "close");
    handle(request, response);
  });
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  function closeIdle(): void {
    server.closeIdleConnections();
    // Browsers and balancers connect ahead of need, and Node counts such a connection as busy.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const message =
      cause.code === "EADDRINUSE"
        ? `PORT: ${port} is in use on ${host}. Stop what is using it, or choose another.`
        : `HOOKLEDGER_HOST and PORT: cannot listen there. ${messageOf(cause)}`;
    throw new HookledgerError("cannot_listen", message, { cause });
  });
  return {
    port: (server.address() as AddressInfo).port,
    serve(handler) {
      handle = handler;
      for (const exchange of early.splice(0)) handler(...exchange);
    },
    async drain() {
      const sweep = setInterval(closeIdle, IDLE_SWEEP_MS);
      await once(server.close(), "close");
      clearInterval(sweep);
    },
  };
}
