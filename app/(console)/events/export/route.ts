import { download } from "@/app/_server/download.ts";
import { parseEventFilter } from "@/lib/inspect/lists/event-filter.ts";
import { exportEvents } from "@/lib/inspect/lists/events.ts";

export function GET(request: Request): Promise<Response> {
  return download(request, "events", ({ instance, actor }, params) =>
    exportEvents(instance.db, actor, parseEventFilter(params, instance.now())),
  );
}
