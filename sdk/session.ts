import { setTimeout as sleep } from "node:timers/promises";
import type { Inngest } from "inngest";
import type { InngestLink } from "../inngest/client.ts";
import { wakeInngest } from "../inngest/wake.ts";
import type { Actor } from "../lib/auth/roles.ts";
import { HookledgerError, isHookledgerError, messageOf } from "../lib/core/errors.ts";
import { type Lazy, lazy } from "../lib/core/pacing/lazy.ts";
import type { InngestSettings, Settings } from "../lib/core/settings/settings.ts";
import type { SchemaPolicy } from "../lib/core/settings/variables.ts";
import { type CustomerAccess, readAccess } from "../lib/inspect/customer-access.ts";
import { type Front, openFront } from "../lib/instance/front.ts";
import type { Instance } from "../lib/instance/instance.ts";
import { type Project, type ProjectConfig, resolveProject } from "../lib/instance/project.ts";
import { isRegistered } from "../lib/pipeline/deployment/known.ts";
import type { CheckoutOptions, SyncedCheckout } from "./checkout.ts";

/** Nearly all of the package. The webhook and `access` do without it. */
const loadEngine = () => import("./engine.ts");

const APP: Actor = { name: "the app", role: "app" };
const RETRY_MS = 3000;
/** Loading Inngest's SDK blocks the process, so the first answer to Stripe is given time to leave. */
const ANSWER_FIRST_MS = 20;
const LAPTOP =
  "A development server runs no handlers with a live key, or it would take the deployment's work. Use a test key.";

export interface SessionOptions {
  settings: Settings;
  config: ProjectConfig;
  schema: SchemaPolicy;
  tickMinutes: number;
}

/**
 * What one process has open. It goes only as far as its callers need:
 *
 *   front    connections, for the webhook and `access`
 *   client   the whole instance, running none of the team's code
 *   worker   listed as alive, once `start` is called or Inngest runs a step
 */
export class Session {
  readonly settings: Settings;
  /** The team's client, if this process has been shown it. */
  inngest?: Inngest.Any;
  /** The embedded runner has been asked for. */
  isStarted = false;
  readonly front: Lazy<Front>;
  private readonly tickMinutes: number;
  private project: Project;

  constructor({ settings, config, schema, tickMinutes }: SessionOptions) {
    this.settings = settings;
    this.tickMinutes = tickMinutes;
    this.project = resolveProject(config, settings, "createHookledger");
    this.front = lazy(async () => {
      const front = await openFront({ settings, logger: this.project.logger, schema, admit: () => this.admit() });
      const wake = wakeInngest(front.log, {
        client: this.sender,
        announceUpcoming: async () => (await loadEngine()).announceUpcoming(await this.link(this.client)),
      });
      front.onWake(async (work) => (!this.isStarted && (this.inngest || settings.inngest) ? wake(work) : undefined));
      return front;
    });
  }

  private readonly client: Lazy<Instance> = lazy(async () => {
    const [front, engine] = await Promise.all([this.front(), loadEngine()]);
    return engine.openClient(front);
  });

  /**
   * Call it before recording what Stripe says. That gives this release's handlers their start, since on a serverless
   * host the first delivery comes before the first step, and would otherwise be history to them.
   */
  private readonly admit: Lazy<void> = lazy(async () => {
    if (this.isLaptop() || (await isRegistered((await this.front()).database.intake, this.project.consumers))) return;
    await (await loadEngine()).registerWithoutWorking({ ...(await this.client()), ...this.project });
  });

  private readonly worker: Lazy<Instance> = lazy(async () => {
    if (this.isLaptop()) throw new HookledgerError("live_key", LAPTOP, { permanent: true });
    const [front, engine] = await Promise.all([this.front(), loadEngine()]);
    const inngest = this.isStarted ? undefined : this.joined();
    return engine.openWorker({ ...front, settings: { ...this.settings, inngest } }, this.project);
  });

  private readonly runner = lazy(async () => (await loadEngine()).startEmbeddedRunner(await this.worker()));

  /** A wrong setting rejects. A database that is down must not keep the team's app from starting, so that is waited out. */
  async start(): Promise<void> {
    if (this.isLaptop()) return console.error(`Hookledger: ${LAPTOP}`);
    this.isStarted = true;
    await this.runner().catch((error: unknown) => {
      if (isHookledgerError(error) && error.permanent) throw error;
      console.error(`Hookledger will try again in ${RETRY_MS / 1000} s: ${messageOf(error)}`);
      setTimeout(() => this.isStarted && this.start().catch(console.error), RETRY_MS).unref();
    });
  }

  /** The route of the webhook is often a bundle of its own, which knows Inngest only from the environment. */
  private readonly sender: Lazy<Inngest.Any> = lazy(async () => {
    if (this.inngest) return this.inngest;
    const [{ log }] = await Promise.all([this.front(), sleep(ANSWER_FIRST_MS)]);
    return (await import("../inngest/client.ts")).createInngestClient(this.joined(), log);
  });

  private isLaptop(): boolean {
    return this.settings.stripe.livemode && process.env.NODE_ENV === "development";
  }

  private joined(): InngestSettings {
    return { isDev: false, ...this.settings.inngest, tickMinutes: this.tickMinutes, isJoined: true };
  }

  async link(instance = this.worker): Promise<InngestLink> {
    return { instance: await instance(), client: await this.sender(), settings: this.joined() };
  }

  async access(customerId: string): Promise<CustomerAccess | null> {
    return readAccess((await this.front()).database.pool, APP, customerId);
  }

  async syncCheckout(id: string, options?: CheckoutOptions): Promise<SyncedCheckout> {
    await this.admit();
    return (await loadEngine()).readCheckout(await this.client(), APP, id, options);
  }

  /** Takes the handlers of a module that was loaded again. */
  async redefine(config: ProjectConfig): Promise<void> {
    this.project = resolveProject(config, this.settings, "createHookledger");
    this.admit.current = undefined;
    const worker = await this.worker.current?.catch(() => undefined);
    if (worker) await (await loadEngine()).replaceProject(worker, this.project);
  }

  /** Work that outlasts the deadline loses nothing: it is due again when its lease ends. */
  async close(): Promise<void> {
    this.isStarted = false;
    const opened = <T>({ current }: Lazy<T>): Promise<T | undefined> | undefined => current?.catch(() => undefined);
    const runner = await opened(this.runner);
    const worker = await opened(this.worker);
    const finish = async (): Promise<unknown> => {
      await runner?.stop();
      return Promise.allSettled(worker?.running.effects.values() ?? []);
    };
    await Promise.race([finish(), sleep(this.settings.server.shutdownSeconds * 1000, undefined, { ref: false })]);
    await (worker ?? (await opened(this.front)))?.close();
  }
}
