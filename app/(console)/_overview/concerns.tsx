import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Callout, ToneIcon } from "@/app/_ui/callout.tsx";
import { Card } from "@/app/_ui/frame.tsx";
import { Link } from "@/app/_ui/link.tsx";
import { Message } from "@/app/_ui/linked-text.tsx";
import { Ago } from "@/app/_ui/time.tsx";
import { plural } from "@/lib/core/text/words.ts";
import type { Health } from "@/lib/operations/overview/health.ts";

/** These have a callout of their own, with the button that ends them. */
const SHOWN_ABOVE = ["held", "stripe_unavailable"];

function Healthy({ status, levels, lastDeliveryAt }: Health): ReactNode {
  if (!lastDeliveryAt)
    return (
      <Callout tone="plain" title="No delivery has been stored yet">
        Nothing else is wrong.
      </Callout>
    );
  const consumers = status.consumers.filter(({ removed }) => !removed).length;
  return (
    <Callout tone="good" title="Healthy">
      The last delivery was stored <Ago at={lastDeliveryAt} />.{" "}
      {consumers === 0 ? "Nothing acts on events yet." : "No handler or destination is failing or paused."}{" "}
      {levels.backlog === 0
        ? "No event is waiting."
        : `${plural(levels.backlog, "event is", "events are")} on the way.`}
    </Callout>
  );
}

export function Concerns(health: Health): ReactNode {
  if (health.concerns.length === 0) return !health.isNew && <Healthy {...health} />;
  const concerns = health.concerns.filter(({ kind }) => !SHOWN_ABOVE.includes(kind));
  if (concerns.length === 0) return null;
  return (
    <Card className="divide-y overflow-hidden">
      <h2 className="bg-wash px-4 py-2 font-semibold">
        {plural(concerns.length, "thing needs", "things need")} attention
      </h2>
      {concerns.map(({ severity, title, detail, path }) => (
        <Link key={title} href={path} className="flex gap-2.5 px-4 py-2.5 -outline-offset-2 hover:bg-wash">
          <ToneIcon tone={severity === "critical" ? "bad" : "warn"} className="mt-0.5" />
          <span className="wrap-anywhere min-w-0 flex-1">
            <span className="block font-medium">{title}</span>
            <span className="text-soft">
              <Message text={detail} />
            </span>
          </span>
          <ChevronRight className="self-center text-soft" />
        </Link>
      ))}
    </Card>
  );
}
