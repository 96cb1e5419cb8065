import type { Settings } from "../core/settings/settings.ts";
import { type Instance, openInstance } from "./instance.ts";
import { NO_PROJECT } from "./project.ts";

/** The pages and the API, with none of the team's code. It upgrades no schema, since the team's app may be older. */
export function openConsole(settings: Settings): Promise<Instance> {
  return openInstance({ settings, project: NO_PROJECT, role: "client", schema: "create" });
}
