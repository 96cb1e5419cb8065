import { expect } from "vitest";
import { isHookledgerError } from "../../lib/core/errors.ts";
import { pause, resume } from "../../lib/pipeline/deployment/pause.ts";
import { eraseCustomer } from "../../lib/pipeline/erasure/erase.ts";
import { admin } from "../operations/support.ts";
import { copyDatabase, restoreInPlace } from "../support/copies.ts";
import { hasPostgres } from "../support/database.ts";
import { engineer, type System } from "../support/system.ts";
import { nextSecond } from "../support/time.ts";
import type { Books } from "./books.ts";
import { allEnded, RUNS } from "./runs.ts";

/** Each makes a release's config from the current one's. */
const RELEASES = {
  current: (config) => config,
  /** It has neither the event handler nor the customer handler. */
  older: (config) => ({
    ...config,
    handlers: config.handlers.filter(({ kind }) => kind !== "event" && kind !== "customer"),
  }),
  renamed: (config) => ({
    ...config,
    handlers: config.handlers.map((handler) => ({ ...handler, name: `${handler.name}-2`, formerly: handler.name })),
  }),
};

export const OPERATIONS = ["deploy", "rollBack", "rename", "pause", "resume", "erase"] as const;

/** Two workers, and what a team does to them in an ordinary week. The embedded database admits only one. */
export async function operate(system: System, config, books: Books) {
  const { sim, env } = system;
  let newest = RELEASES.current;
  const startSecond = (release) => (hasPostgres ? system.startProcess({ config: release(config) }) : undefined);
  let second = await startSecond(newest);

  /** One worker changes, so two releases run side by side until the next deploy. */
  async function replaceSecond(release) {
    const old = second;
    second = await startSecond(release);
    await old?.stop();
  }

  async function deploy(release, whileDown?: () => Promise<unknown>) {
    await (whileDown ? second?.stop() : replaceSecond(release));
    await system.restart({ config: release(config) }, whileDown);
    if (whileDown) second = await startSecond(release);
  }

  const operations = {
    deploy: () => deploy(newest),
    rollBack: (pick: number) => (pick % 2 ? deploy(RELEASES.older) : replaceSecond(RELEASES.older)),
    rename() {
      newest = RELEASES.renamed;
      return replaceSecond(newest);
    },
    async pause(pick: number) {
      const names = (await system.db.consumer.findMany()).map(({ name }) => name).sort();
      await pause(system.instance, engineer, names[pick % (names.length + 1)]);
    },
    async resume() {
      const paused = await system.db.consumer.findMany({ where: { pausedAt: { not: null } } });
      for (const name of [undefined, ...paused.map((consumer) => consumer.name)])
        await resume(system.instance, engineer, name);
    },
    /** It asks for one customer after another, and most are refused because they are in use. */
    async erase(pick: number) {
      const all = sim.all("customer").filter(({ id }) => !books.erased.has(id));
      for (const { id } of all.slice(pick % (all.length || 1)).slice(0, 4)) {
        try {
          await eraseCustomer(system.db, admin, id);
          return void books.erased.add(id);
        } catch (error) {
          if (!isHookledgerError(error, "in_use", "not_found")) throw error;
        }
      }
    },
  };

  return {
    ...operations,
    /** Dumps the database. The function that it gives puts the dump back, with no flag. */
    backUp() {
      const [restore, erased] = [restoreInPlace(env.DATABASE_URL), [...books.erased]];
      return async () => {
        // What is still on its way is delivered afresh, and would rightly run though reconciliation had run it before.
        await system.endpoint.deliver();
        await deploy(newest, () => nextSecond().then(restore));
        // The manual says to erase again after a restore. Here those erasures are just forgotten.
        books.erased = new Set(erased);
      };
    },
    /** Copies the database. The function that it gives works through the copy with the same key and `stagingConfig`. */
    async copy() {
      let DATABASE_URL = "";
      await deploy(newest, async () => {
        DATABASE_URL = await copyDatabase(env.DATABASE_URL);
      });
      return async (stagingConfig) => {
        // A run gives up on tasks that have stood still for two leases.
        const staging = await system.startProcess({
          config: newest(stagingConfig),
          env: { DATABASE_URL, HOOKLEDGER_LEASE_SECONDS: "1" },
        });
        await resume(staging.instance, engineer);
        await allEnded(staging);
        await Promise.all([RUNS.reconcile(staging), RUNS.drift(staging)]);
        expect(await staging.instance.db.event.count(), "the copy took in the events").toBe(sim.events.length);
        await staging.stop();
      };
    },
  };
}
