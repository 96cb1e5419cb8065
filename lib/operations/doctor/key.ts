import type { HookledgerError } from "../../core/errors.ts";
import { neededTypes } from "../../pipeline/consumers/needs.ts";
import { textAt } from "../../stripe/object.ts";
import { OBJECT_TYPES } from "../../stripe/object-types.ts";
import { permissionNamedBy, readError } from "../../stripe/read-errors.ts";
import { accountNamedBy } from "../../stripe/refused-account.ts";
import { failed, type Note, ok, skipped, type Target, warning } from "./check.ts";

/** Signatures are refused at five minutes. */
const SKEW_SECONDS = { warning: 10, failed: 60 };

export interface StripeAnswer<Body = object> {
  body?: Body;
  error?: HookledgerError;
  /** How far this machine's clock is ahead of Stripe's. NaN where Stripe did not answer. */
  skewSeconds: number;
}

/** Apart from the reader, which would pause every process over a key that only this command holds. */
export async function askStripe<Body>(
  { stripe, instance }: Target,
  type: string,
  path: string,
): Promise<StripeAnswer<Body>> {
  if (instance) await instance.stripe.budget.awaitSlot(type, { purpose: "doctor", background: true });
  const skewFrom = (source: unknown): number => (Date.now() - Date.parse(textAt(source, "headers.date") ?? "")) / 1000;
  try {
    const body = await stripe.rawRequest("GET", path);
    return { body, skewSeconds: skewFrom(body.lastResponse) };
  } catch (cause) {
    return { error: readError(cause, type), skewSeconds: skewFrom(cause) };
  }
}

/** A restricted key may not read its own account, which is no fault. */
export function isUsable({ error }: StripeAnswer): boolean {
  return !error || error.code === "permission_missing";
}

export function checkClock({ skewSeconds }: StripeAnswer): Note[] {
  if (Number.isNaN(skewSeconds)) return [skipped("Stripe did not give its time.")];
  const off = Math.round(Math.abs(skewSeconds));
  if (off < SKEW_SECONDS.warning) return [ok(`Within ${SKEW_SECONDS.warning} s of Stripe's.`)];
  const message = `This machine is ${off} s ${skewSeconds > 0 ? "ahead of" : "behind"} Stripe. At 300 s every delivery is refused.`;
  return [(off < SKEW_SECONDS.failed ? warning : failed)("clock_skew", message, "Set the clock with NTP.")];
}

export async function checkKey({ settings, instance }: Target, account: StripeAnswer): Promise<Note[]> {
  const { body, error } = account;
  if (error?.code === "key_refused") {
    return [
      failed(
        "key_refused",
        "Stripe refuses the key.",
        "Put a current key from Developers > API keys in STRIPE_SECRET_KEY.",
      ),
    ];
  }
  if (error && !isUsable(account)) {
    return [
      failed("stripe_unavailable", error.message, "Check this machine's network, STRIPE_API_BASE and Stripe's status."),
    ];
  }
  const id = textAt(body, "id") ?? (error && accountNamedBy(error));
  const mode = settings.stripe.livemode ? "live" : "test";
  const installation = await instance?.db.installation.findFirstOrThrow();
  if (installation && installation.livemode !== settings.stripe.livemode) {
    const theirs = installation.livemode ? "live" : "test";
    const message = `It is a ${mode} key, and the database serves ${theirs} mode.`;
    return [failed("wrong_mode", message, `Use a ${theirs} key, or another database.`)];
  }
  if (id && installation?.accountId && id !== installation.accountId) {
    const message = `It belongs to ${id}, and the database serves ${installation.accountId}.`;
    return [failed("wrong_account", message, `Use a key of ${installation.accountId}, or another database.`)];
  }
  return [ok(`A ${mode} key of ${id ?? "an account that Stripe does not name"}.`)];
}

/** One read of each type that something needs, and of the other common ones. */
export async function checkPermissions(target: Target): Promise<Note[]> {
  const { settings, askers, checks } = target;
  if (settings.stripe.secretKey?.startsWith("sk_")) return [ok("A secret key can read everything.")];
  const needed = ["event", ...neededTypes(askers), ...checks.map(({ type }) => type)];
  const listed = [...OBJECT_TYPES].flatMap(([type, { list, path }]) =>
    list && (!list.whenUsed || needed.includes(type)) ? [{ type, path }] : [],
  );
  const [lacking, unmirrored]: [string[], string[]] = [[], []];
  for (const { type, path } of [{ type: "event", path: "/v1/events" }, ...listed]) {
    const { error } = await askStripe(target, type, `${path}?limit=1`);
    if (!error || error.code === "stripe_refused") continue;
    if (error.code !== "permission_missing") throw error;
    const permission = permissionNamedBy(error);
    if (needed.includes(type)) lacking.push(permission ? `${type} (${permission})` : type);
    else unmirrored.push(type);
  }
  if (lacking.length > 0) {
    const mend = "Give the key Read access to each, under Developers > API keys.";
    return [failed("permission_missing", `It cannot read ${lacking.join(", ")}.`, mend)];
  }
  const rest = unmirrored.length > 0 ? ` Not mirrored, since it may not read them: ${unmirrored.join(", ")}.` : "";
  return [ok(`It can read every type that is needed.${rest}`)];
}
