import { formatCount, plural, shortened, withStop } from "../../core/text/words.ts";
import { adviceOn, type ConsumerStatus, type Status } from "../../pipeline/deployment/status.ts";

/** Something that needs a person, with what to do and where. */
export interface Concern {
  /** The kind of alert that reports it, or a word of the same style where none does. */
  kind: string;
  severity: "warning" | "critical";
  title: string;
  detail: string;
  path: string;
}

/** One thing that is wrong with a handler or destination. */
export interface Ailment extends Concern {
  /** A word or two for a table. */
  label: string;
}

function whyItStandsStill(consumer: ConsumerStatus): Ailment | null {
  const { name, removed, paused, hasWorker, unserved, waiting, retrying } = consumer;
  const [path, advice] = ["/settings", adviceOn(consumer)];
  if (removed) {
    const title = `"${name}" is retired and still deployed`;
    return hasWorker
      ? { kind: "retired_in_use", label: "Still deployed", severity: "warning", title, detail: advice ?? "", path }
      : null;
  }
  if (paused) {
    const detail = `It runs nothing until it is resumed, and has ${plural(waiting + retrying, "task")} waiting.`;
    return { kind: "paused", label: "Paused", severity: "warning", title: `"${name}" is paused`, detail, path };
  }
  if (hasWorker && unserved === 0) return null;
  const label = hasWorker ? `${formatCount(unserved)} with no worker` : "No worker";
  const title = `No worker runs ${hasWorker ? "some" : "the"} tasks of "${name}"`;
  const detail = (unserved > 0 && advice) || "Its tasks will wait. Run a release that has it, or retire it.";
  return { kind: "unserved_tasks", label, severity: unserved > 0 ? "critical" : "warning", title, detail, path };
}

function whyItFails({ name, kind, failure, retryAt, retrying }: ConsumerStatus): Ailment | null {
  if (!failure) return null;
  const isDown = kind === "destination" && (retryAt !== null || failure.code === "destination_down");
  const detail = `${plural(Math.max(1, retrying), "task is", "tasks are")} being tried again. ${withStop(shortened(failure.message, 160))}`;
  const common = { kind: "failing", detail, path: "/failures" };
  return isDown
    ? { ...common, label: "Down", severity: "critical", title: `The destination "${name}" is down` }
    : {
        ...common,
        label: `${formatCount(Math.max(1, retrying))} retrying`,
        severity: "warning",
        title: `"${name}" is failing`,
      };
}

function whatWaitsForPeople({ name, held, dead }: ConsumerStatus): Ailment[] {
  const common = { severity: "critical", path: "/failures" } as const;
  const ailments = [
    dead > 0 && {
      ...common,
      kind: "dead_letters",
      label: `${formatCount(dead)} dead`,
      title: `"${name}" has ${plural(dead, "dead letter")}`,
      detail: "This work has used all its attempts. Fix the cause, then retry it.",
    },
    held > 0 && {
      ...common,
      kind: "held_tasks",
      label: `${formatCount(held)} held`,
      title: `"${name}" has ${plural(held, "held task")}`,
      detail: "This work may have been done already. Review it with `hookledger replay --held`, or dismiss it.",
    },
  ];
  return ailments.filter((ailment) => ailment !== false);
}

/** What is wrong with it in particular. What holds all work back is `standstillOf`'s to say. */
export function ailmentsOf(consumer: ConsumerStatus): Ailment[] {
  return [whyItStandsStill(consumer), whyItFails(consumer), ...whatWaitsForPeople(consumer)].filter(
    (one) => one !== null,
  );
}

/** Why no handler or destination gets work, however sound it is, in a word or two. */
export function standstillOf({ hold, stripeOutage }: Status): string | null {
  if (hold) return hold.code === "paused" ? "All paused" : "Held";
  return stripeOutage && "Waiting for Stripe";
}

/** What a resume did, and what still does not run. */
export function describeResume({ hold, consumers }: Status, name?: string): string[] {
  const paused = consumers.filter((consumer) => consumer.paused && !consumer.removed).map((consumer) => consumer.name);
  return [
    name ? `Resumed ${name}.` : "Resumed.",
    ...(paused.length > 0 ? [`Still paused, until resumed by name: ${paused.join(", ")}.`] : []),
    ...(hold ? [hold.message] : []),
  ];
}
