import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Params } from "@/lib/inspect/views/params.ts";
import { hrefWith } from "./href.ts";
import { Link } from "./link.tsx";

interface Props {
  path: string;
  params: Params;
  /** The same with a window that does not move, for the pages before and after. */
  fixed?: Params;
  page: { older: string | null; newer?: string | null };
}

export function Pager({ path, params, fixed, page }: Props): ReactNode {
  const paged = Boolean(params.after || params.before);
  const kept = (params.from || params.to) && fixed ? fixed : params;
  if (!paged && !page.older) return null;
  return (
    <nav aria-label="Pages" className="mt-3 flex justify-end gap-2">
      {paged && (
        <Link href={hrefWith(path, params)} className="button button-small">
          Newest
        </Link>
      )}
      {page.newer && (
        <Link href={hrefWith(path, kept, { before: page.newer })} rel="prev" className="button button-small">
          <ChevronLeft className="size-3.5" /> Newer
        </Link>
      )}
      {page.older && (
        <Link href={hrefWith(path, kept, { after: page.older })} rel="next" className="button button-small">
          Older <ChevronRight className="size-3.5" />
        </Link>
      )}
    </nav>
  );
}
