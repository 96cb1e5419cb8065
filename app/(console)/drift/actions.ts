"use server";

import { act, field, fields } from "@/app/_server/action.ts";
import type { ActionResult } from "@/app/_ui/action-result.ts";
import { refuseInput } from "@/lib/core/input.ts";
import { parseShown } from "@/lib/core/shown.ts";
import { plural } from "@/lib/core/text/words.ts";
import { parseFindingFilter } from "@/lib/inspect/lists/findings.ts";
import { pathOfRun } from "@/lib/inspect/views/paths.ts";
import { ignoreFindings, reopenFindings, repairFindings } from "@/lib/runs/drift/resolve-findings.ts";
import { startNotice } from "../runs/kinds.ts";

export async function resolveFindingsAction(_: ActionResult, form: FormData): Promise<ActionResult> {
  return act("engineer", async ({ instance, actor }) => {
    const [ids, reason] = [fields(form, "id"), field(form, "reason")];
    const all = field(form, "scope") === "all";
    if (!all && ids.length === 0) refuseInput("Tick at least one finding, or choose all of them.");
    if (field(form, "do") === "reopen")
      return { notice: `Reopened ${plural(await reopenFindings(instance.db, actor, { ids }), "finding")}.` };
    const shown = parseShown(field(form, "shown"));
    const chosen = all ? parseFindingFilter(Object.fromEntries(new URLSearchParams(field(form, "filter")))) : { ids };
    const filter = { ...chosen, shown };
    if (field(form, "do") === "ignore") {
      const count = await ignoreFindings(instance.db, actor, filter, reason);
      const rest =
        count < (all ? (shown.count ?? 0) : ids.length) ? " The rest changed after the page was loaded." : "";
      return { notice: `Ignored ${plural(count, "finding")}.${rest}` };
    }
    const run = await repairFindings(instance, actor, filter, { reason });
    return { notice: startNotice(run), goTo: pathOfRun(run.id) };
  });
}
