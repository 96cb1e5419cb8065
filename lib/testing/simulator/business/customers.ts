import type Stripe from "stripe";
import { type Fields, isFields, listOf, type Ref } from "../shapes/fields.ts";
import type { Account } from "../state/account.ts";
import { firstItems } from "../state/snapshot.ts";

export interface CustomerOptions {
  id?: string;
  email?: string;
  name?: string;
  metadata?: Stripe.Metadata;
  /** Puts the customer on a test clock (true, or the clock's id), which hides it and its billing from unfiltered lists. */
  testClock?: boolean | string;
  /** Makes it an Accounts v2 customer, with an `acct_…` id in `customer_account`. */
  asAccount?: boolean;
}

export function createCustomer(account: Account, options: CustomerOptions = {}): Stripe.Customer {
  const { random } = account.world;
  const prefix = random.token(8).toUpperCase();
  const { email = `${prefix.toLowerCase()}@example.com`, name = null, metadata = {}, testClock } = options;
  const test_clock = testClock === true ? random.id("clock") : testClock || null;
  const fields = { id: options.id ?? random.id("cus", 14), email, name, metadata, invoice_prefix: prefix, test_clock };
  const v2 = options.asAccount && { customer_account: random.id("acct", 16) };
  return account.create("customer", { ...fields, ...v2 }, "customer.created");
}

/** Metadata is merged as Stripe merges it: an empty value removes its key. */
export function updateCustomer(account: Account, ref: Ref, patch: Fields): Stripe.Customer {
  const customer = account.get("customer", ref);
  const merged = isFields(patch.metadata) ? { ...customer.metadata, ...patch.metadata } : customer.metadata;
  const metadata = Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== "" && value !== null));
  return account.change(customer, { ...patch, metadata }, "customer.updated");
}

export function customerOrNew(account: Account, customer: Ref | undefined): Stripe.Customer {
  return customer ? account.get("customer", customer) : createCustomer(account);
}

const ENTITLEMENT = "entitlements.active_entitlement";

/** The id of the account's feature with this lookup key, which is made on first use. */
function featureFor(account: Account, lookup_key: string): string {
  const id = `feat_${Buffer.from(`${lookup_key} ${account.id}`).toString("hex")}`;
  const fields = { id, active: true, livemode: account.world.livemode, lookup_key, metadata: {}, name: lookup_key };
  if (!account.world.objects.has(id)) account.create("entitlements.feature", fields);
  return id;
}

/** Replaces what a customer is entitled to. The summary event embeds at most 10. */
export function setEntitlements(
  account: Account,
  ref: Ref,
  lookupKeys: string[],
): Stripe.Entitlements.ActiveEntitlement[] {
  const customer = account.get("customer", ref).id;
  const before = account.where(ENTITLEMENT, "customer", customer);
  for (const entitlement of before) if (!lookupKeys.includes(entitlement.lookup_key)) account.remove(entitlement);
  for (const lookup_key of new Set(lookupKeys)) {
    if (before.some((entitlement) => entitlement.lookup_key === lookup_key)) continue;
    account.create(ENTITLEMENT, { customer, feature: featureFor(account, lookup_key), lookup_key });
  }
  const after = account.where(ENTITLEMENT, "customer", customer);
  const embedded = (data: typeof after): Fields => ({
    ...firstItems(listOf(data.toReversed(), `/v1/customer/${customer}/entitlements`)),
  });
  const summary = {
    object: `${ENTITLEMENT}_summary`,
    customer,
    entitlements: embedded(after),
    livemode: account.world.livemode,
  };
  account.emit(`${ENTITLEMENT}_summary.updated`, summary, { entitlements: { data: embedded(before).data } });
  return after;
}
