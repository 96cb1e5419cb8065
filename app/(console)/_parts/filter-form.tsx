import Form from "next/form";
import type { ReactNode } from "react";
import { Submit } from "@/app/_ui/fields.tsx";
import { hrefWith, shown } from "@/app/_ui/href.ts";
import { Link } from "@/app/_ui/link.tsx";
import type { Params } from "@/lib/inspect/views/params.ts";

interface Props {
  path: string;
  params: Params;
  /** Parameters that are set elsewhere on the page, and outlast a change of filter. */
  keep?: string[];
  children: ReactNode;
}

/** Puts its fields into the address. */
export function FilterForm({ path, params, keep = [], children }: Props): ReactNode {
  const address = hrefWith(path, params);
  return (
    // The key makes the fields follow the address when a link changes it.
    <Form key={address} action={path} prefetch={false} aria-label="Filters" className="flex flex-wrap items-end gap-2">
      {[...keep, "limit"].map(
        (name) => shown(params, name) && <input key={name} type="hidden" name={name} value={shown(params, name)} />,
      )}
      {children}
      <Submit>Filter</Submit>
      {address !== path && (
        <Link href={path} className="link px-1 leading-8">
          Clear
        </Link>
      )}
    </Form>
  );
}
