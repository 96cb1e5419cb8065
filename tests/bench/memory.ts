import { once } from "node:events";

export const MOST_MB = 500;

// The system's own high-water mark would include the memory of the process that it was forked from.
const WATCH = `
  let peak = 0;
  const look = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(look, 20).unref();
  process.on("exit", () => console.error("peak bytes", look()));
  process.on("SIGUSR2", () => {
    const sockets = process.getActiveResourcesInfo().filter((name) => name === "TCPSocketWrap").length;
    console.error("sample", JSON.stringify({ mb: process.memoryUsage.rss() / 1e6, sockets }));
  });`;

/** Makes a process report on its memory. */
export const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(WATCH)}`;

export const peakMb = ({ stderr }) => Number(/peak bytes (\d+)/.exec(stderr)[1]) / 1e6;

/** A running process's memory and open sockets. */
export async function sample(app): Promise<{ mb: number; sockets: number }> {
  const said = once(app.child.stderr, "data");
  app.child.kill("SIGUSR2");
  return JSON.parse(/^sample (.*)/.exec((await said)[0])[1]);
}
