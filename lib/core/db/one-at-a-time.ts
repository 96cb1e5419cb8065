import { connect, createServer, type Server } from "node:net";

/** Postgres's "ready for a query, and in no transaction". */
const IDLE = Buffer.from([0x5a, 0, 0, 0, 5, 0x49]);

/**
 * Relays connections to the socket at `path`, letting one through at a time, from its first byte until it is idle again.
 * PGlite is one session, and its own multiplexer mixes up the messages of different connections.
 */
export function relayOneAtATime(path: string): Server {
  let last: Promise<void> = Promise.resolve();
  return createServer((client) => {
    const database = connect(path);
    let held: Promise<void> | undefined;
    let release = (): void => {};
    let tail = Buffer.alloc(0);

    client.on("data", (chunk) => {
      if (!held) {
        const released = new Promise<void>((resolve) => {
          release = resolve;
        });
        held = last;
        last = held.then(() => released);
      }
      void held.then(() => database.write(chunk));
    });
    database.on("data", (chunk: Buffer) => {
      client.write(chunk);
      tail = Buffer.concat([tail, chunk.subarray(-IDLE.length)]).subarray(-IDLE.length);
      if (!tail.equals(IDLE)) return;
      held = undefined;
      release();
    });
    // PGlite rolls back what a closed connection left open.
    client.on("close", () => database.end());
    database.on("close", () => {
      client.destroy();
      release();
    });
    for (const socket of [client, database]) socket.on("error", () => socket.destroy());
  });
}
