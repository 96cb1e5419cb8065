import { readFile } from "node:fs/promises";
import { onTestFinished } from "vitest";
import { startSimulator } from "../../../../lib/testing/simulator/index.ts";
import { createTestDatabase } from "../../../support/database.ts";
import { query } from "../../../support/postgres.ts";

const read = (name) => readFile(new URL(name, import.meta.url), "utf8");
const YEAR = 365 * 86_400;

/** Moves every time in a recording, so that it was made ten minutes ago whenever the test runs. */
function madeRecently(text: string, recordedAt: number, now: number) {
  const seconds = Math.floor((now - recordedAt) / 1000) - 600;
  return text
    .replace(/(?<![\w.])\d{10}\b/g, (unix) => (Math.abs(unix - recordedAt / 1000) < YEAR ? +unix + seconds : unix))
    .replace(/(20\d\d-\d\d-\d\d)([ T])(\d\d:\d\d:\d\d)/g, (_, day, between, time) =>
      new Date(Date.parse(`${day}T${time}Z`) + seconds * 1000).toISOString().slice(0, 19).replace("T", between),
    );
}

/** The database as 0.1.0 left it, and a simulator that holds what Stripe held then. */
export async function openBusyRecording() {
  const [dump, json] = await Promise.all([read("0.1.0.sql"), read("stripe.json")]);
  const [{ at }, now] = [JSON.parse(json), Date.now()];
  const { token, ids, stripe } = JSON.parse(madeRecently(json, at, now));
  const [database, sim] = await Promise.all([
    createTestDatabase({ empty: true }),
    startSimulator({ accountId: stripe.accountId, secretKey: stripe.secretKey }),
  ]);
  onTestFinished(() => sim.close().then(database.drop));
  await query(database.url, madeRecently(dump, at, now));
  const { platform, log } = sim.world;
  for (const object of stripe.objects) platform.create(object.object, object);
  for (const event of stripe.events) log.publish(platform, event);
  return { database, sim, token, ids };
}
