import { execFileSync } from "node:child_process";
import { request } from "node:http";
import { createServer } from "node:https";
import { listen } from "./http.ts";

const SELF_SIGNED = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1 -keyout -";

/** Ends HTTPS on loopback, as nginx or a load balancer does. `client` is the address that it says a request came from. */
export async function startHttpsProxy() {
  const pem = execFileSync("openssl", SELF_SIGNED.split(" "), { stdio: "pipe" });
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const { host, "x-forwarded-for": claimed, ...rest } = incoming.headers;
    const headers = {
      ...rest,
      "x-forwarded-for": claimed ? `${claimed}, ${proxy.client}` : proxy.client,
      "x-forwarded-host": host,
      "x-forwarded-proto": "https",
    };
    const onward = request(proxy.target + incoming.url, { method: incoming.method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  const { port, close } = await listen(server);
  const proxy = { url: `https://127.0.0.1:${port}`, target: "", client: "192.0.2.1", close };
  return proxy;
}
