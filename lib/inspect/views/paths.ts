import type { ObjectRef } from "../../stripe/object-ref.ts";
import { refForId } from "../../stripe/object-types.ts";

/** Words such as `card_declined` and `in_transit` begin like ids, but have no capital and no digit. */
const ID_SHAPE = /^[a-z]{2,12}_(?=\w*[A-Z\d])\w{4,250}$/;

/** Whether a word is the id of something that has a page here. */
export function isKnownId(word: string): boolean {
  return ID_SHAPE.test(word) && (/^(evt|req)_/.test(word) || refForId(word) !== null);
}

export function pathOfEvent(id: string): string {
  return `/events/${encodeURIComponent(id)}`;
}

/** The type and account are spelt out only where the id alone may not tell them. */
export function pathOfObject({ id, type, account }: ObjectRef): string {
  const query = new URLSearchParams();
  if (refForId(id)?.type !== type) query.set("type", type);
  if (account) query.set("account", account);
  return `/objects/${encodeURIComponent(id)}${query.size > 0 ? `?${query}` : ""}`;
}

export function pathOfId(id: string): string {
  if (id.startsWith("evt_")) return pathOfEvent(id);
  return id.startsWith("req_") ? `/search?q=${encodeURIComponent(id)}` : `/objects/${encodeURIComponent(id)}`;
}

export function pathOfRun(id: string): string {
  return `/runs/${encodeURIComponent(id)}`;
}

/** Where to go after signing in: the given path, unless it could lead to another site. */
export function localPath(path: string): string {
  return /^\/(?!\/)[!-[\]-~]*$/.test(path) ? path : "/";
}

const DASHBOARD_FOLDERS = new Map([
  ["customer", "customers"],
  ["subscription", "subscriptions"],
  ["invoice", "invoices"],
  ["payment_intent", "payments"],
  ["charge", "payments"],
  ["dispute", "disputes"],
  ["product", "products"],
  ["price", "prices"],
  ["coupon", "coupons"],
  ["payout", "payouts"],
  ["event", "events"],
]);

/** Its page in Stripe's dashboard, or the dashboard's search for it. */
export function dashboardUrl({ id, type, account }: ObjectRef, live: boolean): string {
  const folder = DASHBOARD_FOLDERS.get(type);
  const page = folder ? `${folder}/${encodeURIComponent(id)}` : `search?query=${encodeURIComponent(id)}`;
  return ["https://dashboard.stripe.com", encodeURIComponent(account), live ? "" : "test", page]
    .filter(Boolean)
    .join("/");
}
