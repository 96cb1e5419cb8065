import { distinct } from "../../core/collections.ts";
import type { StripeList } from "../../stripe/object.ts";
import { failed, type Note, ok, shown, type Target, warning } from "./check.ts";
import { checkEventTypes } from "./event-types.ts";
import { askStripe } from "./key.ts";

interface Endpoint {
  id: string;
  url: string;
  status: string;
  enabled_events: string[];
  /** Null where it follows the account's default. Absent for thin events, which have none. */
  api_version?: string | null;
}

type Destination = Omit<Endpoint, "url"> & { event_payload: string; webhook_endpoint?: { url: string | null } | null };

const WORKBENCH = "under Workbench > Webhooks";

/** An account has at most 16 of them, so one page holds all. */
async function listEndpoints(target: Target): Promise<Endpoint[] | null> {
  const type = "webhook_endpoint";
  const snapshot = await askStripe<StripeList<Endpoint>>(target, type, "/v1/webhook_endpoints?limit=100");
  if (snapshot.error?.code === "permission_missing") return null;
  if (!snapshot.body) throw snapshot.error;
  const path = "/v2/core/event_destinations?limit=100&include[0]=webhook_endpoint.url";
  const destinations = (await askStripe<StripeList<Destination>>(target, type, path)).body?.data ?? [];
  const thin = destinations.flatMap(({ id, status, enabled_events, event_payload, webhook_endpoint: target }) =>
    event_payload === "thin" && target?.url ? [{ id, status, enabled_events, url: target.url }] : [],
  );
  return [...snapshot.body.data, ...thin];
}

function checkVersions({ consumers }: Target, endpoints: Endpoint[]): Note[] {
  const versions = distinct(
    endpoints.map(({ api_version }) => (api_version === null ? "the account's default" : api_version)),
  );
  const destinations = consumers.flatMap((consumer) => (consumer.kind === "destination" ? [consumer] : []));
  return destinations.flatMap(({ name, apiVersion, format }) => {
    const others = versions.filter((version) => version !== (apiVersion ?? versions[0]));
    if (format === "thin" || others.length === 0) return [];
    const message = apiVersion
      ? `"${name}" expects API version ${apiVersion}, and Stripe sends ${others.join(" and ")}. An event in another version costs a read, and carries the object as it is then.`
      : `"${name}" gets events in several API versions: ${versions.join(" and ")}.`;
    return [
      warning(
        "api_version",
        message,
        `Make the endpoint anew in ${apiVersion ?? "the version that it expects"}, ${WORKBENCH}.`,
      ),
    ];
  });
}

export async function checkEndpoints(target: Target): Promise<Note[]> {
  const { webhookUrl, settings } = target;
  if (!webhookUrl) {
    const mend =
      "Set HOOKLEDGER_URL to the public address. With `stripe listen --all-snapshot` there is no endpoint to check.";
    return [
      (settings.stripe.livemode ? failed : warning)("no_address", "The deployment's address is not known.", mend),
    ];
  }
  const all = await listEndpoints(target);
  if (!all) {
    const mend = "Give the key Read access to Webhook Endpoints. Reconciliation then knows which types to expect.";
    return [warning("endpoints_unreadable", "The key cannot read webhook endpoints.", mend)];
  }
  const bare = (url: string): string => shown(url).replace(/\/$/, "");
  const ours = all.filter(({ url }) => bare(url) === bare(webhookUrl));
  if (ours.length === 0) {
    const others = all.length > 0 ? ` Stripe sends to ${distinct(all.map(({ url }) => shown(url))).join(", ")}.` : "";
    return [
      failed(
        "endpoint_missing",
        `No endpoint points at ${shown(webhookUrl)}.${others}`,
        `Add one with \`hookledger connect\`, or correct its address ${WORKBENCH}.`,
      ),
    ];
  }
  const enabled = ours.filter(({ status }) => status === "enabled");
  const notes = ours.map(({ id, status, api_version: version }) => {
    const shape = version === undefined ? "thin events" : `API version ${version ?? "of the account"}`;
    if (status === "enabled") return ok(`${id} is enabled, with ${shape}.`);
    const mend = `Enable it ${WORKBENCH}, then run \`hookledger reconcile\`.`;
    return (enabled.length > 0 ? warning : failed)("endpoint_disabled", `${id} is disabled.`, mend);
  });
  const sending = enabled.length > 0 ? enabled : ours;
  const types = distinct(sending.flatMap(({ enabled_events }) => enabled_events));
  return [...notes, ...checkVersions(target, sending), ...checkEventTypes(target.askers, types)];
}
