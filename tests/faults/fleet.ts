import { createServer, request } from "node:http";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { listen } from "../support/http.ts";
import { freePort } from "../support/ports.ts";
import { buildCommands, launchNode, type RunningApp, startApp } from "../support/processes.ts";

const cwd = fileURLToPath(new URL(".", import.meta.url));

async function startTeamApp(env: Record<string, string>): Promise<RunningApp> {
  await buildCommands();
  const PORT = String(await freePort());
  const app = await launchNode(["--import", "jiti/register", "team-app.ts"], { env: { ...env, PORT }, cwd });
  await app.printed(/The shop is open/);
  return { ...app, url: `http://127.0.0.1:${PORT}` };
}

/** The two ways to run Hookledger. */
const FORMS = {
  "by itself": (env: Record<string, string>) => startApp("start", { env, cwd }),
  "in an app": startTeamApp,
};
export type Form = keyof typeof FORMS;

/** App processes behind a load balancer, with a supervisor that replaces one that was killed. */
export async function createFleet(form: Form) {
  const apps = new Set<RunningApp>();
  const frozen = new Set<RunningApp>();
  const crashes: string[] = [];
  let env: Record<string, string> = {};
  let turn = 0;

  const next = () => {
    const ready = [...apps].filter((app) => !frozen.has(app));
    return ready[turn++ % ready.length]?.url ?? "http://127.0.0.1:9";
  };
  const balancer = await listen(
    createServer((incoming, outgoing) => {
      const { method, headers, url } = incoming;
      const onward = request(`${next()}${url}`, { method, headers }, (answer) => {
        answer.on("error", () => outgoing.destroy()).pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
      });
      incoming.pipe(onward.on("error", () => outgoing.destroy()));
    }),
  );

  async function add() {
    const app = await FORMS[form](env);
    apps.add(app);
    void app.exited.then(({ code }) => apps.delete(app) && crashes.push(`Exit ${code}: ${app.output().slice(-3000)}`));
  }

  function kill(app: RunningApp) {
    apps.delete(app);
    return app.stop("SIGKILL");
  }

  const find = (pid: number) => [...apps].find(({ child }) => child.pid === pid) as RunningApp;
  onTestFinished(async () => void (await Promise.all([...[...apps].map(kill), balancer.close()])));
  return {
    url: balancer.url,
    /** The address of the process whose turn it is. */
    next,
    /** Processes that ended by themselves. */
    crashes,
    pids: () => [...apps].map(({ child }) => child.pid as number),
    output: () => [...apps].map((app) => app.output()).join(""),
    async start(count: number, environment: Record<string, string>) {
      env = environment;
      await Promise.all(Array.from({ length: count }, add));
    },
    /** Sends SIGKILL at once, and resolves when another process has taken its place. */
    replace: (pid: number) => kill(find(pid)).then(add),
    /** Sends SIGSTOP. Returns the function that lets it go on. */
    freeze(pid: number) {
      const app = find(pid);
      frozen.add(app);
      app.child.kill("SIGSTOP");
      return () => {
        app.child.kill("SIGCONT");
        frozen.delete(app);
      };
    },
  };
}
