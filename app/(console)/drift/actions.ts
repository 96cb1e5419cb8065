"use server";

import { act, field, fields } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { refuseInput } from "@/lib/core/input.ts";
import { plural } from "@/lib/core/text/words.ts";
import { parseFindingFilter } from "@/lib/inspect/lists/findings.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import { ignoreFindings, repairFindings } from "@/lib/runs/drift/resolve-findings.ts";

export async function resolveFindingsAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const [ids, reason] = [fields(form, "id"), field(form, "reason")];
    const all = field(form, "scope") === "all";
    if (!all && ids.length === 0) refuseInput("Tick at least one finding, or choose all of them.");
    const filter = all ? parseFindingFilter(Object.fromEntries(new URLSearchParams(field(form, "filter")))) : { ids };
    if (field(form, "do") === "ignore") {
      return { notice: `Ignored ${plural(await ignoreFindings(instance.db, actor, filter, reason), "finding")}.` };
    }
    const { id } = await repairFindings(instance, actor, filter, { reason });
    return { notice: "Started the repair.", goTo: pathOfRun(id) };
  });
}
