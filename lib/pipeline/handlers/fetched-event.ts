import { dig, type StripeObject, textAt } from "../../stripe/object.ts";
import { refOf } from "../../stripe/object-ref.ts";
import { fetchEvent } from "../../stripe/read-events.ts";
import { whenErased } from "../erasure/erased.ts";
import { scrub } from "../erasure/scrub.ts";
import type { Pipeline } from "../pipeline.ts";
import type { Subject } from "./subject.ts";

/**
 * A thin notification with no object to retrieve, such as `v1.invoice.upcoming`, says next to nothing. Its handler gets
 * what the snapshot twin carries or, with no twin, the `data` of the fetched event. That is never stored, so there is
 * nothing more to prune or erase.
 */
export async function withFetchedEvent(
  pipeline: Pipeline,
  { objectKey, background }: { objectKey: string; background: boolean },
  subject: Subject | null,
): Promise<Subject | null> {
  if (!subject || !("event" in subject) || !subject.event) return subject;
  if (dig(subject.current, "object") !== "v2.core.event") return subject;
  const { id } = subject.event;
  const { account } = refOf(objectKey);
  const reader = pipeline.stripe.reader({ purpose: background ? "background" : "live", background });
  const fetched = await fetchEvent(reader, "v2.core.event", account, id);
  const twinId = textAt(fetched, "snapshot_event");
  const twin = twinId ? await fetchEvent(reader, "event", account, twinId) : {};
  const data = (dig(twin, "data.object") ?? dig(fetched, "data")) as StripeObject | null | undefined;
  if (!data) return subject;
  const erased = await whenErased(pipeline.db, { key: objectKey, data, eventIds: [id] });
  return { ...subject, current: erased ? scrub(data) : data };
}
