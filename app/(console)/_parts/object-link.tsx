import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link.tsx";
import { pathOfEvent, pathOfObject } from "@/lib/inspect/views/paths.ts";
import type { ObjectRef } from "@/lib/stripe/object-ref.ts";

/** An object's id as a link. A session's is long, so it is cut short on the screen but copies whole. */
export function ObjectLink({ object }: { object: ObjectRef }): ReactNode {
  const href = object.type === "event" ? pathOfEvent(object.id) : pathOfObject(object);
  return (
    <Link
      href={href}
      title={object.id}
      className="link inline-block max-w-[min(100%,29ch)] truncate align-bottom font-mono text-[0.925em]"
    >
      {object.id}
    </Link>
  );
}

export function EventObjectLink({
  event,
}: {
  event: { objectId: string | null; objectType: string | null; account: string };
}): ReactNode {
  const { objectId: id, objectType: type, account } = event;
  return id && type ? <ObjectLink object={{ id, type, account }} /> : <span className="text-soft">None</span>;
}
