import { randomBytes, randomUUID } from "node:crypto";
import type { Pool } from "pg";
import type { Core } from "../../core/core.ts";
import { coalesce } from "../../core/pacing/coalesce.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { envelopeOf } from "../../pipeline/ledger/envelope.ts";
import { recordDeliveries } from "../../pipeline/ledger/record.ts";

const PROBE_GAP_MS = 1000;
/** More than a page holds, so that it needs new space on the disk. */
const PROBE_BYTES = 16_384;

/** Follows whether deliveries really get stored. It works from memory, since the database may take no write at all. */
export interface IntakeWatch {
  stored(): Promise<void> | undefined;
  refused(): Promise<void> | undefined;
  /** Whether the last delivery was refused, and a trial write still is. */
  isFailing(): Promise<boolean>;
}

/** Records a delivery by the real statement, and rolls it back. */
async function tryWrite(pool: Pool): Promise<void> {
  const event = {
    id: `evt_${randomUUID()}`,
    object: "event",
    type: "probe",
    livemode: false,
    created: 0,
    filler: randomBytes(PROBE_BYTES).toString("hex"),
  };
  const envelope = envelopeOf(event);
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await recordDeliveries(client, envelope ? [{ envelope, secret: "" }] : []);
  } finally {
    await client.query("ROLLBACK").then(() => client.release(), client.release);
  }
}

export function watchIntake({ log, now }: Omit<Core, "db">, pool: Pool, settings: Settings): IntakeWatch {
  // A restart of the database is over within one lease, and is no cause for an alert.
  const patienceMs = settings.work.leaseSeconds * 1000;
  let refusedSince: number | undefined;
  let isWritable = true;
  let firedAt: Date | undefined;
  const told = new Set<string>();

  const probe = coalesce(PROBE_GAP_MS, async () => {
    isWritable = await tryWrite(pool).then(
      () => true,
      () => false,
    );
  });

  async function tell(since: Date, status: "firing" | "resolved"): Promise<void> {
    const alert = {
      id: `ledger-${since.getTime()}`,
      kind: "ledger_unwritable",
      subject: "",
      severity: "critical",
      title: "Deliveries cannot be stored",
      detail: "The database refuses them. Check its disk, and that it is up. Stripe retries for three days.",
      path: "/deliveries",
      firedAt: since,
      resolvedAt: status === "resolved" ? now() : null,
    };
    const { channelsOf } = await import("../alerts/channels.ts");
    const owed = [...channelsOf(settings)].filter(([name]) =>
      status === "firing" ? !told.has(name) && told.add(name) : told.delete(name),
    );
    await Promise.all(
      owed.map(([channel, { send }]) =>
        send({ alert, status }).catch((error: unknown) => {
          // The next refusal tries again.
          told.delete(channel);
          log.error({ error, channel, kind: alert.kind }, "alert not sent");
        }),
      ),
    );
  }

  function fire(): Promise<void> {
    firedAt ??= now();
    return tell(firedAt, "firing");
  }

  const isFailing = async (): Promise<boolean> => !isWritable && probe().then(() => !isWritable);

  return {
    isFailing,
    stored() {
      const since = firedAt;
      [refusedSince, isWritable, firedAt] = [undefined, true, undefined];
      return since && tell(since, "resolved");
    },
    refused() {
      isWritable = false;
      if (refusedSince !== undefined) return performance.now() - refusedSince >= patienceMs ? fire() : undefined;
      refusedSince = performance.now();
      setTimeout(() => void isFailing().then((still) => (still ? fire() : undefined)), patienceMs).unref();
      return undefined;
    },
  };
}
