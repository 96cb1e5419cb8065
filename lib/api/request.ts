import type { z } from "zod";
import { refuseInput, text } from "../core/input.ts";
import { type Route, refuse } from "./route.ts";

export const API_PREFIX = "/api/v1";
export const MAX_BODY_BYTES = 64 * 1024;
const MAX_PROBLEMS = 5;

function checked<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${path.join(".") || name}: ${message}.`);
  return refuseInput(problems.slice(0, MAX_PROBLEMS).join(" "));
}

/** The router leaves an id as it is when it cannot decode it, so the path is checked here. */
export function parseId(id: string, { pathname }: URL): string {
  try {
    decodeURIComponent(pathname);
  } catch {
    refuseInput("id: It is not properly percent-encoded.");
  }
  return checked(text, id, "id");
}

function queryOf({ searchParams }: URL): object {
  const names = [...searchParams.keys()];
  if (new Set(names).size < names.length) refuseInput("The query gives a parameter more than once. Keep one.");
  return Object.fromEntries([...searchParams].filter(([, value]) => value.trim() !== ""));
}

/** JSON whatever the Content-Type says: `fetch` and `curl -d` each send another by default. */
async function bodyOf(request: Request): Promise<unknown> {
  const tooLarge = (): never => refuse("too_large", `A body can have at most ${MAX_BODY_BYTES / 1024} KB.`);
  if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES) tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) tooLarge();
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)).trim() || "{}");
  } catch {
    return refuseInput("The body is not JSON in UTF-8.");
  }
}

/** An unknown field is refused, so that a misspelt `dryRun` or filter never runs as if it had not been given. */
export async function readInput(route: Route, request: Request, url: URL): Promise<Record<string, unknown>> {
  if (route.method === "GET") return checked(route.input, queryOf(url), "query");
  if (url.search) refuseInput("A POST takes its fields in a JSON body, and none in the query.");
  return checked(route.input, await bodyOf(request), "body");
}
