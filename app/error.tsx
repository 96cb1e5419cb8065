"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "./_ui/dead-end.tsx";

/** Only an error of the server's has a digest. */
export default function Failed({ error }: { error: Error & { digest?: string } }): ReactNode {
  return (
    <main>
      <DeadEnd title="This page could not be shown">
        {error.digest
          ? `The server failed. Its log has the cause, under ${error.digest}.`
          : "It did not load in full. Check your connection."}{" "}
        <button type="button" className="link needs-script underline" onClick={() => location.reload()}>
          Load it again
        </button>
      </DeadEnd>
    </main>
  );
}
