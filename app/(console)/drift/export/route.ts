import { download } from "@/app/_server/download.ts";
import { exportFindings, parseFindingFilter } from "@/lib/inspect/lists/findings.ts";

export function GET(request: Request): Promise<Response> {
  return download(request, "findings", ({ instance, actor }, params) =>
    exportFindings(instance.db, actor, parseFindingFilter(params)),
  );
}
