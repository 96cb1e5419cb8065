import { csvStream, type Sheet } from "@/lib/core/text/csv.ts";
import type { Params } from "@/lib/inspect/views/params.ts";
import { attempt } from "./attempt.ts";
import { currentViewer, type Viewer } from "./viewer.ts";

/** The body of every export. The sheet is written as the client reads it. */
export async function download(
  request: Request,
  name: string,
  open: (viewer: Viewer, params: Params) => Promise<Sheet> | Sheet,
): Promise<Response> {
  const viewer = await currentViewer();
  if (!viewer) return new Response("Sign in first.", { status: 401 });
  const params = Object.fromEntries(new URL(request.url).searchParams);
  const { value: sheet, problem } = await attempt(() => open(viewer, params));
  if (!sheet) return new Response(problem, { status: 400 });
  const day = viewer.instance.now().toISOString().slice(0, 10);
  return new Response(csvStream(sheet), {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${name}-${day}.csv"`,
      "cache-control": "no-store",
    },
  });
}
