import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { existsSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HookledgerError } from "../../lib/core/errors.ts";
import { packageRoot } from "../../lib/core/package-root.ts";
import { listen } from "./listen.ts";

const LISTENING = "tracing:net.server.listen:asyncStart";

/** Resolves with the next server that starts to listen. Until then, `server.js` has the process in its own folder. */
function nextServer(): Promise<Server> {
  const folder = process.cwd();
  return new Promise((resolve) => {
    subscribe(LISTENING, function heard(message) {
      unsubscribe(LISTENING, heard);
      process.chdir(folder);
      resolve((message as { server: Server }).server);
    });
  });
}

/** Next takes 0 to mean 3000. */
async function freePort(): Promise<number> {
  const { port, drain } = await listen("127.0.0.1", 0);
  await drain();
  return port;
}

/**
 * Runs Next's standalone server in this process, on a loopback port of its own. The public port stays ours, for the
 * sake of an orderly start and stop, and its requests are handed over with no second connection.
 */
export async function loadNextApp(): Promise<RequestListener> {
  const script = join(packageRoot(), ".next/standalone/server.js");
  if (!existsSync(script)) throw new HookledgerError("not_built", "The app is not built. Run `npm run build`.");
  const own = { PORT: String(await freePort()), HOSTNAME: "127.0.0.1", NEXT_MANUAL_SIG_HANDLE: "true" };
  const [before, { title }, { log }] = [{ ...process.env }, process, console];
  Object.assign(process.env, own, { NEXT_TELEMETRY_DISABLED: "1" });
  // Next chats while it starts, and standard output is for JSON lines.
  console.log = () => {};
  try {
    const [server] = await Promise.all([nextServer(), import(pathToFileURL(script).href)]);
    if (!server.listening) await once(server, "listening");
    await fetch(`http://${own.HOSTNAME}:${(server.address() as AddressInfo).port}/icon.svg`, { method: "HEAD" });
    return (request, response) => void server.emit("request", request, response);
  } finally {
    [console.log, process.title] = [log, title];
    // A team's handlers read the same environment.
    for (const name of Object.keys(own)) {
      if (name in before) process.env[name] = before[name];
      else delete process.env[name];
    }
  }
}
