import type { ReactNode } from "react";
import { Id, Link } from "@/app/_ui/link.tsx";
import { shortened } from "@/lib/core/text/words.ts";
import type { Who } from "@/lib/inspect/lists/affected.ts";
import { pathOfObject } from "@/lib/inspect/views/paths.ts";

/** A customer's name as a link to their page, or a guest's. `brief` leaves the address out where there is a name. */
export function Person({ who, brief }: { who: Who | undefined; brief?: boolean }): ReactNode {
  if (!who) return <span className="text-soft">Nobody named</span>;
  const { customerId: id, name, email } = who;
  const label = shortened(name || email || "", 60);
  if (id && !label) return <Id id={id} />;
  return (
    <>
      {id ? <Link href={pathOfObject({ id, type: "customer", account: "" })}>{label}</Link> : `${label} (guest)`}
      {!brief && name && email && <span className="block text-soft text-xs">{email}</span>}
    </>
  );
}
