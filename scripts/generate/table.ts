import ts from "typescript";
import type { SdkType } from "../../lib/stripe/table/object-type.ts";
import type { Operation, Sdk } from "./sdk.ts";

/** Mirrored, though no event carries them. */
const WITHOUT_EVENTS = ["balance_transaction", "entitlements.active_entitlement"];

/** The field in which a nested object names its parent, by the parent's part of the address. */
const PARENT_FIELDS: Record<string, string> = { accounts: "account", application_fees: "fee", customers: "customer" };

/** The SDK lets a customer's source be an account, which API v1 no longer makes. */
function isAbout(event: string, type: string): boolean {
  return type !== "account" || !event.includes("customer.source.");
}

function nameParents(path: string): string {
  return path.replace(/(\w+)\/\{\w+\}/g, (_, segment: string) => {
    if (!PARENT_FIELDS[segment]) throw new Error(`Say in PARENT_FIELDS which field holds the parent's id in ${path}.`);
    return `${segment}/{${PARENT_FIELDS[segment]}}`;
  });
}

/** An address of its own comes before any under a parent. */
function pathsOf(reads: Operation[], isSingleton: boolean): string[] {
  const retrieves = reads.filter(({ isList, path }) => !isList && path.endsWith("}") !== isSingleton);
  const paths = retrieves.map(({ path }) => nameParents(path.replace(/\/\{\w+\}$/, ""))).sort();
  const own = paths.find((path) => !path.includes("{"));
  return own ? [own] : paths;
}

/** The lists of API v2 are paged in another way, and are not scanned. */
function listOf(reads: Operation[], path: string): SdkType["list"] {
  const params = reads.find((read) => read.isList && read.path === path && path.startsWith("/v1/"))?.params;
  if (!params?.getProperties().every(({ flags }) => flags & ts.SymbolFlags.Optional)) return undefined;
  return params.getProperty("created") ? {} : { undated: true };
}

function describe(sdk: Sdk, type: string, events: string[]): SdkType {
  const reads = sdk.operations.filter(({ method, returns }) => method === "GET" && returns.includes(type));
  const isSingleton = !sdk.objects.get(type)?.getProperty("id");
  const [path, otherPath] = pathsOf(reads, isSingleton);
  if (!path) return {};
  const updates = events.filter((event) => event.endsWith(".updated") && !/^v[12]\./.test(event));
  return {
    path,
    otherPath,
    singleton: isSingleton || undefined,
    list: listOf(reads, path),
    deletable: sdk.deletable.has(type) || events.some((event) => event.endsWith(".deleted")) ? "always" : undefined,
    updatedEvent: updates.length === 1 ? updates[0] : updates.find((event) => event === `${type}.updated`),
  };
}

function linesOf(entries: [string, unknown][]): string {
  return entries.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},`).join("\n");
}

/** The source of the generated half of the table of types. */
export function tableSource(sdk: Sdk): string {
  const events = [...sdk.events.keys()].sort().map((event): [string, string[]] => [
    event,
    sdk.events
      .get(event)
      ?.filter((type) => isAbout(event, type))
      .sort() ?? [],
  ]);
  const names = [...new Set([...events.flatMap(([, types]) => types), ...WITHOUT_EVENTS])].sort();
  const types = names.map((type): [string, SdkType] => {
    const own = events.flatMap(([event, types]) => (types.includes(type) ? event : []));
    return [type, describe(sdk, type, own)];
  });
  return `// Written by \`npm run generate\` from the Stripe SDK. Make changes in overrides.ts.
// biome-ignore-all format: one line for each entry keeps the diff of an SDK upgrade readable

import type { SdkType } from "./object-type.ts";

export const SDK_TYPES = {
${linesOf(types)}
} satisfies Record<string, SdkType>;

export const SDK_EVENTS: Record<string, string[]> = {
${linesOf(events)}
};
`;
}
