import { type Fields, isFields, isList, type List, listOf, type StripeObject, valueAt } from "../shapes/fields.ts";
import { SIGNED_LINKS } from "../state/history.ts";
import { isPreBasil, toPreBasil } from "../state/pre-basil.ts";
import { nestedListUrl, resourceOf } from "../state/resources.ts";
import { firstItems, snapshotOf } from "../state/snapshot.ts";
import type { Stored } from "../state/world.ts";
import { type ApiError, invalidParameter } from "./answers.ts";
import { type Call, stringsOf } from "./params.ts";

const DEEPEST_EXPANSION = 4;

/** Fields that hold an id, or an array of ids, and can be expanded. */
const LINKS = new Set(
  `account application application_fee balance_transaction charge coupon customer default_payment_method default_price
   default_source destination discounts feature invoice latest_charge latest_invoice mandate on_behalf_of payment_intent
   payment_link payment_method pending_setup_intent price product review schedule setup_intent source_transaction
   subscription subscription_schedule test_clock transfer`.split(/\s+/),
);

export function renderObject(call: Call, object: StripeObject): unknown {
  return expansions(call).reduce((value, path) => expand(call, value, path, path), view(call, object) as unknown);
}

export function renderList(call: Call, objects: StripeObject[], hasMore: boolean): unknown {
  const list: List<Fields> = {
    object: "list",
    data: objects.map((object) => view(call, object)),
    has_more: hasMore,
    url: call.path,
  };
  return expansions(call).reduce((value, path) => expand(call, value, path, path), list as unknown);
}

export function stubOf({ value }: Stored): Fields {
  return { id: value.id, object: value.object, deleted: true };
}

/** The whole of a list that belongs to an object, or undefined if it has none by that name. */
export function nestedList(call: Call, object: StripeObject, key: string): List | undefined {
  const { lists, related } = resourceOf(object.object);
  if (lists?.includes(key)) return valueAt(object, key) as List;
  const relation = related?.[key];
  if (!relation) return undefined;
  call.mayRead(relation.type);
  const members = call.account.where(relation.type, relation.by, object.id).reverse();
  const shown = key === "subscriptions" ? members.filter((member) => member.status !== "canceled") : members;
  return listOf(shown, nestedListUrl(object, key));
}

function view(call: Call, object: StripeObject): Fields {
  const snapshot = snapshotOf(object);
  let shown = isPreBasil(call.version) ? toPreBasil(call.account, snapshot) : snapshot;
  for (const key of SIGNED_LINKS) {
    if (typeof shown[key] === "string")
      shown = { ...shown, [key]: `${shown[key]}?s=${call.account.world.nextSequence()}` };
  }
  return shown;
}

function expansions(call: Call): string[][] {
  const paths = stringsOf("expand", call.params.expand).map((path) => path.split("."));
  const deep = paths.find((path) => path.length > DEEPEST_EXPANSION);
  if (!deep) return paths;
  throw invalidParameter(
    "expand",
    `You cannot expand more than ${DEEPEST_EXPANSION} levels of a property. Property: ${deep.join(".")}`,
    "property_expansion_max_depth",
  );
}

function expand(call: Call, value: unknown, [key, ...rest]: string[], whole: string[]): unknown {
  if (key === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => expand(call, item, [key, ...rest], whole));
  if (!isFields(value) || value.deleted) return value;

  const child = value[key] === undefined ? included(call, value, key) : value[key];
  const isLink = LINKS.has(key);
  const expandable = rest.length > 0 || isLink || isList(child) || key === "confirmation_secret";
  if (child === undefined || !expandable) throw notExpandable(whole);
  return { ...value, [key]: expand(call, isLink ? follow(call, child) : child, rest, whole) };
}

/** A field that exists only when it is expanded. */
function included(call: Call, shown: Fields, key: string): unknown {
  const object = call.account.world.objects.get(String(shown.id))?.value;
  if (!object || (key === "payments" && isPreBasil(call.version))) return undefined;
  if (object.object === "invoice" && key === "confirmation_secret") {
    const intent = call.account.where("invoice_payment", "invoice", object.id)[0]?.payment.payment_intent;
    return intent
      ? { client_secret: call.account.get("payment_intent", intent).client_secret, type: "payment_intent" }
      : null;
  }
  const list = nestedList(call, object, key);
  if (!list) return undefined;
  const first = firstItems(list);
  return { ...first, data: first.data.map((item) => view(call, item)) };
}

/** An id that names nothing stored, such as a balance transaction's, stays an id. */
function follow(call: Call, link: unknown): unknown {
  const stored = typeof link === "string" ? call.account.world.objects.get(link) : undefined;
  if (stored?.account !== call.account) return link;
  call.mayRead(stored.value.object);
  return stored.deleted ? stubOf(stored) : view(call, stored.value);
}

function notExpandable(path: string[]): ApiError {
  return invalidParameter("expand", `This property cannot be expanded (${path.join(".")}).`);
}
