"use server";

import { refresh } from "next/cache";

/**
 * Renders the page again, which checks the session itself. `router.refresh` would do the same, but when the server is
 * away it sends the tab to the browser's error page.
 */
export async function refreshAction(): Promise<void> {
  refresh();
}
