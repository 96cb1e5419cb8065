import { messageOf } from "@/lib/core/errors.ts";
import { isServerless } from "@/lib/core/settings/variables.ts";
import { getInstance } from "./instance.ts";

/** Opens the instance as the server starts, so that work is done before any request and a bad setting is seen at once. */
export async function boot(): Promise<void> {
  try {
    await getInstance();
  } catch (error) {
    console.error(messageOf(error));
    // A serverless function stays up: each request tries again, and answers 500 until the cause is fixed.
    if (!isServerless(process.env)) process.exit(1);
  }
}
