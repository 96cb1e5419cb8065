import type { Run } from "@/lib/runs/records/run.ts";

/** The form that made a dry run, and what was filled in. */
export function formOf({ kind, request: { window, selection = {} } }: Run): {
  path: string;
  choices: Record<string, string | undefined>;
} {
  const { from, to } = window ?? {};
  if (kind !== "replay") return { path: "/runs/new", choices: { kind, from, to } };
  const { eventId, objectId, failureGroup, types, states, consumers, by, release, keys, ...ticked } = selection;
  const choices = {
    ...{ from, to, by, release, event: eventId, object: objectId, group: failureGroup },
    ...{ type: types?.join(", "), state: states?.[0], consumer: consumers?.join(), keys: keys?.join("\n") },
    ...Object.fromEntries(Object.keys(ticked).map((name) => [name, "on"])),
  };
  return { path: "/replays/new", choices };
}
