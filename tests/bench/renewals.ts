import assert from "node:assert/strict";
import { hasInngestServer, startInngestServer } from "../support/inngest-server.ts";
import { query } from "../support/postgres.ts";
import { openAccount } from "./account.ts";
import { inProcess, onInngest, openMirror } from "./baselines/retrieve-per-event.ts";
import { atLeast, atMost, type Bench, command, type Figures, NO_LIMITS, number, type Row, waitFor } from "./bench.ts";
import { type DrainOptions, drain, EXECUTIONS } from "./drain.ts";
import { MOST_MB } from "./memory.ts";
import { CREDITS, PLAN, TEAM_TABLES } from "./team.ts";

/** A live account of subscriptions made over two years, and a database that has backfilled it. */
async function backfilledAccount(bench: Bench, size: number) {
  const { sim, endpoint, env, subscribed } = await openAccount(size);
  const template = await bench.database();
  await command(["backfill"], { env: { ...env, ...NO_LIMITS, DATABASE_URL: template.url } });
  await command(["pause"], { env: { ...env, DATABASE_URL: template.url } });
  await query(template.url, TEAM_TABLES);
  await query(template.url, "VACUUM ANALYZE");
  sim.setLimits("stripe");
  sim.setLatency({ retrieve: 100, list: 500 });
  return { sim, endpoint, env, template, subscribed };
}

export async function measure(bench: Bench): Promise<Row[]> {
  const account = await backfilledAccount(bench, bench.sized(10_000));
  const { sim, endpoint, subscribed } = account;
  const { business, clock } = sim;
  const today = clock.now() - 7200;
  function renew(which: (index: number) => boolean) {
    for (const [index, { subscription }] of subscribed.entries())
      if (which(index))
        clock.at(today + Math.floor((index * 3600) / subscribed.length), () => business.renew(subscription));
    return endpoint.take();
  }
  const renewing = subscribed.filter((_, index) => index % 10 === 0);
  const renewals = renew((index) => index % 10 === 0);
  const subjects = renewals.map(({ data: { object } }) => ({ id: object.id, type: object.object }));
  for (const [index, { subscription, invoice, charge }] of subscribed
    .filter((_, index) => index % 67 === 1)
    .entries()) {
    business.update([subscription, invoice, charge, subscription.customer][index % 4], {
      metadata: { note: "Edited" },
    });
  }
  const scattered = endpoint.take();

  const draining =
    (events, renewed: number, options: DrainOptions = {}) =>
    (): Promise<Figures> => {
      async function check({ value }) {
        const count = (rows: string) => value(`SELECT count(*)::int FROM ${rows}`);
        assert.equal(await count("hookledger.fulfillments WHERE state = 'fulfilled'"), subscribed.length + renewed);
        assert.equal(await count("grants"), options.handlers ? renewed : 0);
        assert.equal(await count("plans WHERE has_access"), options.handlers?.includes(PLAN) ? renewed : 0);
      }
      return drain(bench, account, events, { ...options, check });
    };
  const day = (options?: DrainOptions) => draining(renewals, renewing.length, options);
  const behind = { handlers: [CREDITS], behind: "credits" };
  const everything = { handlers: [PLAN, CREDITS], forwards: true };

  const perEvent = (inngest: boolean) => async (): Promise<Figures> => {
    const database = await bench.database("template0");
    const mirror = await openMirror(sim, database.url);
    const server = inngest ? await startInngestServer(bench.serverUrl) : undefined;
    const app = server && (await onInngest(mirror, server.env));
    sim.resetRequests();
    const began = performance.now();
    await (app ? app.send(subjects) : inProcess(mirror, subjects));
    await waitFor("the baseline", async () => mirror.handled >= subjects.length, { everyMs: 50 });
    const seconds = (performance.now() - began) / 1000;
    const executions = server ? Number((await query(server.databaseUrl, EXECUTIONS))[0].n) : 0;
    await Promise.all([server?.destroy(), app?.close()]);
    assert.equal(await database.value("SELECT count(*)::int FROM objects"), 4 * renewing.length);
    await mirror.close();
    await database.drop();
    return { seconds, executions, reads: sim.requests.filter(({ status }) => status === 200).length };
  };

  const results = await bench.alternate(
    {
      embedded: day(),
      forwarding: day({ forwards: true }),
      behind: day(behind),
      handled: day(everything),
      scattered: draining(scattered, 0),
      perEvent: perEvent(false),
      ...(hasInngestServer && {
        inngest: day({ inngest: true }),
        behindOnInngest: day({ ...behind, inngest: true }),
        handledOnInngest: day({ ...everything, inngest: true }),
        runPerEvent: perEvent(true),
      }),
    },
    ["perEvent", "runPerEvent"],
  );
  const all = [...renewals, ...renew((index) => index % 10 !== 0)].sort((a, b) => a.created - b.created);
  const large = await bench.alternate(
    {
      handled: draining(all, subscribed.length, everything),
      ...(hasInngestServer && { handledOnInngest: draining(all, subscribed.length, { ...everything, inngest: true }) }),
    },
    ["handled", "handledOnInngest"],
  );
  await sim.close();

  const each = (count: number, events = renewals) => number(count / events.length, 3);
  const time = (work: string, ours: Figures, name: string, theirs: Figures): Row => ({
    work: `Drain ${number(renewing.length)} renewals (${number(renewals.length)} events)${work}`,
    ours: `${number(ours.seconds, 1)} s`,
    baseline: `${name}: ${number(theirs.seconds, 1)} s${bench.longNote}`,
    ...atLeast(theirs.seconds / ours.seconds, 10),
  });
  const cost = (work: string, ours: number, theirs: number, most: number, events = renewals): Row => ({
    work,
    ours: number(ours),
    baseline: number(theirs),
    result: `${each(ours, events)} an event`,
    target: `≤ ${most}`,
    met: ours / events.length <= most,
  });
  /** Stripe's rate limit sets the baseline's time, so ten times the events take it ten times as long. */
  const withHandlers = (where: string, late: Figures, small: Figures, big: Figures, theirs: Figures): Row[] => [
    {
      ...time(`${where}, whose handler is over a minute behind`, late, "Per event", theirs),
      ...atLeast(theirs.seconds / late.seconds, 20),
    },
    { ...cost("Stripe reads for that", late.reads, theirs.reads, 1), target: "≤ 100 in all", met: late.reads <= 100 },
    {
      ...time(`${where}, with two handlers and a destination`, small, "Per event", theirs),
      target: "",
      met: undefined,
    },
    {
      work: `The same for ${number(subscribed.length)} renewals (${number(all.length)} events)`,
      ours: `${number(big.seconds, 1)} s${bench.longNote}`,
      baseline: `Ten times that baseline: ${number(10 * theirs.seconds)} s`,
      ...atLeast((10 * theirs.seconds) / big.seconds, 20),
    },
    {
      work: "Its growth",
      ours: `${number(big.seconds, 1)} s`,
      baseline: `A tenth of them: ${number(small.seconds, 1)} s`,
      ...atMost(big.seconds / small.seconds, 11),
    },
    {
      work: "Its peak memory",
      ours: `${number(big.mb)} MB`,
      baseline: `A tenth of them: ${number(small.mb)} MB`,
      result: "",
      target: `< ${MOST_MB} MB`,
      met: big.mb < MOST_MB,
    },
  ];
  const { embedded, forwarding, perEvent: retrieves, inngest, runPerEvent } = results;
  return [
    time("", embedded, "One retrieve per event", retrieves),
    cost("Stripe reads for that", embedded.reads, retrieves.reads, 0.05),
    { ...time(", each forwarded", forwarding, "The same, with no forwarding", retrieves), target: "", met: undefined },
    ...withHandlers("", results.behind, results.handled, large.handled, retrieves),
    ...(inngest
      ? [
          time(" on an Inngest server", inngest, "One run per event", runPerEvent),
          cost("Inngest executions for that", inngest.executions, runPerEvent.executions, 0.1),
          ...withHandlers(
            " on an Inngest server",
            results.behindOnInngest,
            results.handledOnInngest,
            large.handledOnInngest,
            runPerEvent,
          ),
        ]
      : []),
    cost(
      `Stripe reads for ${scattered.length} scattered events`,
      results.scattered.reads,
      scattered.length,
      1,
      scattered,
    ),
  ];
}
