import assert from "node:assert/strict";
import { openAccount } from "./account.ts";
import { atMost, type Bench, command, NO_LIMITS, number, type Row } from "./bench.ts";
import { drain } from "./drain.ts";

/** Customers made within one second, with no rate limit or latency, so that it measures our own work. */
export async function measure(bench: Bench): Promise<Row[]> {
  const importOf = (count: number) => async () => {
    const { sim, endpoint, env } = await openAccount(0);
    sim.clock.at(sim.clock.now() - 60, () => Array.from({ length: count }, () => sim.business.createCustomer()));
    const template = await bench.database();
    await command(["pause"], { env: { ...env, DATABASE_URL: template.url } });
    const check = async ({ value }) => assert.equal(await value("SELECT count(*)::int FROM hookledger.objects"), count);
    const account = { sim, endpoint, env: { ...env, ...NO_LIMITS }, template };
    const figures = await drain(bench, account, endpoint.take(), { order: "sent", check });
    await Promise.all([sim.close(), template.drop()]);
    return figures;
  };
  const [few, many] = [bench.sized(3000), bench.sized(30_000)];
  const { small, large } = await bench.alternate({ small: importOf(few), large: importOf(many) });
  return [
    {
      work: `${number(many)} objects made within one second`,
      ours: `${number(large.seconds, 1)} s, ${number(large.reads)} reads`,
      baseline: `${number(few)}: ${number(small.seconds, 1)} s, ${number(small.reads)} reads`,
      ...atMost(large.seconds / small.seconds, 11),
    },
  ];
}
