import type { Actor } from "../../auth/roles.ts";
import { plural } from "../../core/text/words.ts";
import { masked } from "../../inspect/views/mask.ts";
import { type AlertRow, listAlerts } from "../alerts/list.ts";
import { RUNNER_FIX, RUNNER_TITLES, type RunnerProblem, runnerProblems } from "../health/pipeline.ts";
import type { Levels } from "../metrics/levels.ts";
import { type Overview, type Range, readOverview } from "../metrics/overview.ts";
import type { Operations } from "../operations.ts";

/** Something that needs a person, with what to do and where. */
export type Concern = Pick<AlertRow, "severity" | "title" | "detail" | "path">;

export interface Health extends Overview {
  concerns: Concern[];
  /** No event has ever arrived. */
  isNew: boolean;
}

/** Alerts are raised at the next tick. Until then the page must not call a dead letter healthy. */
function concernsFrom({ deadLetters, unfulfilled, openFindings }: Levels): Concern[] {
  const concerns = [
    deadLetters > 0 && {
      severity: "critical",
      title: plural(deadLetters, "dead letter"),
      detail: "This work has stopped trying. Mend its cause, then retry it.",
      path: "/failures",
    },
    unfulfilled > 0 && {
      severity: "warning",
      title: `${plural(unfulfilled, "paid purchase")} not fulfilled`,
      detail: "A fulfilment handler is failing or held.",
      path: "/failures",
    },
    openFindings > 0 && {
      severity: "warning",
      title: plural(openFindings, "open finding"),
      detail: "Something disagrees with Stripe. Repair it, or ignore it with a reason.",
      path: "/drift",
    },
  ];
  return concerns.filter((concern) => concern !== false);
}

function runnerConcern({ code }: RunnerProblem): Concern {
  return { severity: "critical", title: RUNNER_TITLES[code], detail: RUNNER_FIX, path: "/events?state=pending" };
}

export async function readHealth(instance: Operations, actor: Actor, range: Range): Promise<Health> {
  const [overview, { firing }, problems, anyEvent] = await Promise.all([
    readOverview(instance, actor, range),
    listAlerts(instance.db, actor),
    runnerProblems(instance),
    instance.db.event.findFirst({ select: { id: true } }),
  ]);
  const concerns: Concern[] = [...problems.map(runnerConcern), ...firing];
  for (const concern of concernsFrom(overview.levels)) {
    if (!concerns.some(({ path }) => path.startsWith(concern.path))) concerns.push(concern);
  }
  return {
    ...overview,
    ...masked({ status: overview.status, concerns, checks: overview.checks }),
    isNew: anyEvent === null,
  };
}
