import { download } from "@/app/_server/download.ts";
import { exportDeliveries, parseDeliveryFilter } from "@/lib/inspect/lists/deliveries.ts";

export function GET(request: Request): Promise<Response> {
  return download(request, "deliveries", ({ instance, actor }, params) =>
    exportDeliveries(instance.db, actor, parseDeliveryFilter(params, instance.now())),
  );
}
