import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./ports.ts";
import { query, urlOfDatabase } from "./postgres.ts";

const binary = process.env.INNGEST_BIN;

export const hasInngestServer = Boolean(binary);

async function end(child: ChildProcess | undefined) {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}

/**
 * A self-hosted Inngest server (`INNGEST_BIN`) on loopback, with a Redis (`redis-server` on PATH) and a database of its own.
 * `env` points an app at it.
 */
export async function startInngestServer(postgresUrl = process.env.TEST_SERVER_URL ?? "") {
  const [port, gateway, gatewayRpc, executorRpc, redisPort] = await Promise.all([1, 2, 3, 4, 5].map(freePort));
  const name = `inngest_${randomBytes(6).toString("hex")}`;
  const databaseUrl = urlOfDatabase(postgresUrl, name);
  const url = `http://127.0.0.1:${port}`;
  const keys = { INNGEST_SIGNING_KEY: randomBytes(32).toString("hex"), INNGEST_EVENT_KEY: "test" };
  const flags = {
    host: "127.0.0.1",
    port,
    "connect-gateway-port": gateway,
    "connect-gateway-grpc-port": gatewayRpc,
    "connect-executor-grpc-port": executorRpc,
    "signing-key": keys.INNGEST_SIGNING_KEY,
    "event-key": keys.INNGEST_EVENT_KEY,
    "postgres-uri": `${databaseUrl}${databaseUrl.includes("?") ? "&" : "?"}sslmode=disable`,
    "postgres-max-open-conns": 10,
    "postgres-max-idle-conns": 5,
    "redis-uri": `redis://127.0.0.1:${redisPort}`,
  };
  const options = {
    stdio: "ignore",
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, NODE_ENV: "production", DO_NOT_TRACK: "1" },
  } as const;
  let server: ChildProcess | undefined;
  let redis: ChildProcess | undefined;
  const killBoth = () => [server, redis].map((child) => child?.kill("SIGKILL"));

  /** Starts with no state at all. */
  async function start() {
    process.once("exit", killBoth);
    redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", String(redisPort), "--save", ""], options);
    await query(postgresUrl, `CREATE DATABASE ${name}`);
    const args = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
    for (let tries = 0; tries < 600; tries++, await sleep(50)) {
      // It exits if Redis is not up yet.
      if (!server || server.exitCode !== null) server = spawn(binary ?? "", ["start", "--no-ui", ...args], options);
      if (
        await fetch(`${url}/health`).then(
          ({ ok }) => ok,
          () => false,
        )
      )
        return;
    }
    throw new Error("The Inngest server did not start.");
  }

  /** Kills it and wipes its state. */
  async function destroy() {
    await Promise.all([end(server), end(redis)]);
    server = undefined;
    process.off("exit", killBoth);
    await query(postgresUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
  }

  await start();
  return { url, databaseUrl, env: { ...keys, INNGEST_BASE_URL: url }, start, destroy };
}
