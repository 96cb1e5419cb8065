import { storable } from "../../core/db/json.ts";
import { removeClientSecrets } from "../../stripe/client-secrets.ts";
import { customerOf, dig, secondsAt, textAt } from "../../stripe/object.ts";
import { ENTITLEMENTS, entitlementsOf, keyOf, type ObjectRef, singletonOf } from "../../stripe/object-ref.ts";
import { listedAt, OBJECT_TYPES } from "../../stripe/object-types.ts";

/** What the ledger takes from an event: ids, and hints for planning reads. Never state. */
export interface Envelope {
  id: string;
  type: string;
  format: "snapshot" | "thin";
  account: string;
  context: string | null;
  livemode: boolean;
  apiVersion: string | null;
  requestId: string | null;
  objectId: string | null;
  objectType: string | null;
  objectKey: string;
  customerId: string | null;
  /** Unix seconds. */
  created: number;
  path: string | null;
  objectCreated: number | null;
  listedAt: number | null;
  payload: string;
}

/** Hundreds of times what an event of Stripe's holds. */
const MAX_VALUES = 200_000;
const NAME = /^[\w.:[\]-]{1,255}$/;
/** No segment starts with a dot, plain or escaped, so none leads out of the API. */
const API_PATH = /^\/v[12](\/(?!%2[eE])[\w%:-][\w.%:-]*)+(\?[\w=&%.:-]*)?$/;
const UNDER_CUSTOMER = /^\/v1\/customers\/(\w{1,255})\//;

function nameAt(value: unknown, path: string): string | null {
  const text = textAt(value, path);
  return text !== null && NAME.test(text) ? text : null;
}

/** Owners choose the ids of some objects, so these can hold any text. */
function freeText(text: string | null): string | null {
  return text !== null && text.length <= 500 ? storable(text) : null;
}

function snapshotFields(event: object): Partial<Envelope> & { created: number } {
  const object = (dig(event, "data.object") ?? {}) as object;
  const id = freeText(textAt(object, "id"));
  return {
    created: secondsAt(event, "created") ?? Number.NaN,
    apiVersion: nameAt(event, "api_version"),
    requestId: nameAt(event, "request.id") ?? nameAt(event, "request"),
    // The preview of an upcoming invoice may carry an id, but nothing can be retrieved by it.
    objectId: id?.startsWith("upcoming_in") ? null : id,
    objectType: nameAt(object, "object"),
    customerId: freeText(customerOf(object)),
    objectCreated: secondsAt(object, "created"),
    listedAt: listedAt(object),
  };
}

function thinFields(event: object): Partial<Envelope> & { created: number } {
  const url = textAt(event, "related_object.url");
  const objectId = freeText(textAt(event, "related_object.id"));
  const objectType = nameAt(event, "related_object.type");
  const time = textAt(event, "created") ?? "";
  return {
    created: /^2\d{3}-/.test(time) ? Date.parse(time) / 1000 : Number.NaN,
    requestId: nameAt(event, "reason.request.id"),
    objectId,
    objectType,
    customerId: objectType === "customer" ? objectId : (url?.match(UNDER_CUSTOMER)?.[1] ?? null),
    path: objectId && url && url.length <= 1000 && API_PATH.test(url) ? url : null,
  };
}

/** An event that names no object stands for itself. */
function subjectOf({ id, account, objectId, objectType, customerId }: Envelope): ObjectRef {
  if (objectType === ENTITLEMENTS && customerId) return entitlementsOf(customerId, account);
  if (objectType && OBJECT_TYPES.get(objectType)?.singleton) return singletonOf(objectType, customerId, account);
  return objectId && objectType ? { id: objectId, type: objectType, account } : { id, type: "event", account };
}

/** `text` is the JSON that `event` was parsed from, where there is one. Removes client secrets from `event`. */
export function envelopeOf(event: object, text?: string): Envelope | null {
  const id = nameAt(event, "id");
  const type = nameAt(event, "type");
  const kind = dig(event, "object");
  const livemode = dig(event, "livemode");
  if (!id || !type || typeof livemode !== "boolean" || (kind !== "event" && kind !== "v2.core.event")) return null;
  const thin = kind === "v2.core.event";
  const context = textAt(event, "context");
  if (context !== null && !/^[\w/]{1,255}$/.test(context)) return null;
  const hadSecret = removeClientSecrets(event);
  const envelope: Envelope = {
    id,
    type,
    format: thin ? "thin" : "snapshot",
    account: (thin ? context?.split("/").at(-1) : nameAt(event, "account")) ?? "",
    context,
    livemode,
    apiVersion: null,
    requestId: null,
    objectId: null,
    objectType: null,
    objectKey: "",
    customerId: null,
    path: null,
    objectCreated: null,
    listedAt: null,
    ...(thin ? thinFields(event) : snapshotFields(event)),
    payload: text === undefined || hadSecret ? JSON.stringify(event) : text,
  };
  envelope.objectKey = keyOf(subjectOf(envelope));
  return Number.isNaN(envelope.created) ? null : envelope;
}

/** Parsed, an empty object takes twenty times the room of its text. So values are counted first, outside strings. */
function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_VALUES) return false;
  let values = 0;
  let isInString = false;
  for (let index = 0; index < text.length && values <= MAX_VALUES; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && (character === "," || character === "[" || character === "{")) values++;
  }
  return values > MAX_VALUES;
}

export function parseEnvelope(text: string): Envelope | null {
  if (hasTooManyValues(text)) return null;
  try {
    return envelopeOf(JSON.parse(text), text);
  } catch {
    return null;
  }
}
