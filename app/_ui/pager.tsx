import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Params } from "@/lib/inspect/views/params.ts";
import { hrefWith } from "./href.ts";
import { Link } from "./link.tsx";

interface Props {
  path: string;
  params: Params;
  page: { older: string | null; newer?: string | null };
}

export function Pager({ path, params, page }: Props): ReactNode {
  const paged = Boolean(params.after || params.before);
  if (!paged && !page.older) return null;
  return (
    <nav aria-label="Pages" className="mt-3 flex justify-end gap-2">
      {paged && (
        <Link href={hrefWith(path, params)} className="button button-small">
          Newest
        </Link>
      )}
      {page.newer && (
        <Link href={hrefWith(path, params, { before: page.newer })} rel="prev" className="button button-small">
          <ChevronLeft className="size-3.5" /> Newer
        </Link>
      )}
      {page.older && (
        <Link href={hrefWith(path, params, { after: page.older })} rel="next" className="button button-small">
          Older <ChevronRight className="size-3.5" />
        </Link>
      )}
    </nav>
  );
}
