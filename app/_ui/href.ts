import type { Params } from "@/lib/inspect/views/params.ts";

export interface PageProps<Segment extends string = never> {
  params: Promise<Record<Segment, string>>;
  searchParams: Promise<Params>;
}

/** The first value of a parameter, to put back into a form. */
export function shown(params: Params, name: string): string {
  return [params[name]].flat()[0] ?? "";
}

/** An address with some parameters changed. Any change starts again from the first page. */
export function hrefWith(path: string, params: Params, changes: Record<string, string | undefined> = {}): string {
  const merged = { ...params, after: undefined, before: undefined, ...changes };
  const query = new URLSearchParams(
    Object.keys(merged).flatMap((name) => (shown(merged, name) ? [[name, shown(merged, name)]] : [])),
  );
  return query.size > 0 ? `${path}?${query}` : path;
}

/** Next hands over a segment of the path as it was sent. */
export function decodedSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
