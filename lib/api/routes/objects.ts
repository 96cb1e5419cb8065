import { z } from "zod";
import { text } from "../../core/input.ts";
import { checkObject } from "../../inspect/check/check.ts";
import { readAccess } from "../../inspect/customer-access.ts";
import { readEvent } from "../../inspect/lists/event.ts";
import { parseEventFilter } from "../../inspect/lists/event-filter.ts";
import { listEvents } from "../../inspect/lists/events.ts";
import { findSubjects } from "../../inspect/lists/subject.ts";
import type { TaskRow } from "../../inspect/lists/tasks.ts";
import { readObject, readTimeline } from "../../inspect/object-page.ts";
import { TIMELINE_KINDS } from "../../inspect/timeline/timeline.ts";
import { HIDDEN_VALUE, masked } from "../../inspect/views/mask.ts";
import { type Paging, parsePaging } from "../../inspect/views/paging.ts";
import type { Operations } from "../../operations/operations.ts";
import { amountsOf } from "../../pipeline/billing/money.ts";
import { decode } from "../../pipeline/handlers/effects.ts";
import { EVENT_STATES } from "../../pipeline/ledger/settle.ts";
import { keyOf } from "../../stripe/object-ref.ts";
import { refForId } from "../../stripe/object-types.ts";
import { withoutOwnSecrets } from "../own-secrets.ts";
import { nothing, pageOf, paging, type Route, refuse, route } from "../route.ts";
import * as shapes from "../shapes.ts";
import { syncCheckout } from "../sync-checkout.ts";

const account = z
  .string()
  .regex(/^acct_\w{1,250}$/, "Use a connected account's id (acct_…)")
  .optional()
  .describe("A connected account");
const which = {
  type: text.optional().describe("Stripe's `object` value, where several objects share the id"),
  account,
};

function pagingOf({ after, limit }: { after?: string; limit: number }): Paging {
  return parsePaging({ after, limit: String(limit) });
}

/** What a `once` returned is often the very thing that was bought, so only the team's app is given it. */
function withoutResults(task: TaskRow): z.input<typeof shapes.task> {
  return {
    ...masked(task),
    effects: task.effects.map((it) => ({ ...masked(it), result: it.result && HIDDEN_VALUE })),
  };
}

/** A success page hands these results to the buyer, so a link, or a licence that looks like a key, stays as it is. */
function withResults(instance: Operations, task: TaskRow): z.input<typeof shapes.task> {
  const effects = task.effects.map(({ result, ...effect }) => ({
    ...masked(effect),
    result: decode(result && withoutOwnSecrets(instance, result)) ?? null,
  }));
  return { ...masked(task), effects };
}

export const OBJECT_ROUTES: Route[] = [
  route({
    name: "getAccess",
    method: "GET",
    path: "/customers/{id}/access",
    role: "app",
    summary: "A customer's access and entitlements, by their cus_… or acct_… id",
    input: nothing,
    output: shapes.access,
    handle: ({ instance, actor, id }) => readAccess(instance.database.pool, actor, id),
  }),
  route({
    name: "syncCheckoutSession",
    method: "POST",
    path: "/checkout-sessions/{id}/sync",
    role: "app",
    readsStripe: true,
    summary:
      "Read a Checkout session from Stripe now, and give its fulfilment and, to an app token, the effects' results",
    input: z.strictObject({
      account,
      waitSeconds: z.number().min(0).max(20).default(5).describe("How long to wait for the fulfilment handlers"),
    }),
    output: z.object({
      session: z.object({ id: z.string(), status: z.string().nullable(), paymentStatus: z.string().nullable() }),
      fulfillment: shapes.fulfillment.nullable().describe("Null until the session is complete"),
      done: z.boolean().describe("It is paid, and every fulfilment handler has finished"),
      tasks: z.array(shapes.task),
    }),
    async handle({ instance, actor, id, input }) {
      if (!/^cs_\w+$/.test(id)) refuse("invalid_input", "A Checkout session's id begins with cs_.");
      const { fulfillment, tasks, ...rest } = await syncCheckout(instance, actor, {
        ...input,
        id,
        account: input.account ?? "",
      });
      const paid = fulfillment && { ...fulfillment, ...amountsOf(fulfillment), amount: Number(fulfillment.amount) };
      const shown = tasks.map((task) => (actor.role === "app" ? withResults(instance, task) : withoutResults(task)));
      return { ...rest, fulfillment: paid, tasks: shown };
    },
  }),
  route({
    name: "getObject",
    method: "GET",
    path: "/objects/{id}",
    role: "support",
    summary: "A mirrored object, with the answer that its page opens with",
    input: z.strictObject(which),
    output: shapes.object,
    async handle({ instance, actor, id, input }) {
      const found = await readObject(instance, actor, { id, ...input }, { paging: { size: 1 }, only: "action" });
      return (
        found && {
          ...found,
          ...found.ref,
          status: found.row?.status ?? null,
          customerId: found.row?.customerId ?? null,
        }
      );
    },
  }),
  route({
    name: "getTimeline",
    method: "GET",
    path: "/objects/{id}/timeline",
    role: "support",
    summary: "What happened to an object, or to a customer and all of their objects",
    input: z.strictObject({ ...which, ...paging, kind: z.enum(TIMELINE_KINDS).optional() }),
    output: pageOf(shapes.timelineEntry),
    async handle({ instance, actor, id, input }) {
      const page = await readTimeline(
        instance.db,
        actor,
        { id, ...input },
        { paging: pagingOf(input), only: input.kind },
      );
      const data = page?.rows.map((entry) =>
        entry.kind === "task" ? { ...entry, task: withoutResults(entry.task) } : { ...entry },
      );
      return page && { data: data ?? [], next: page.older };
    },
  }),
  route({
    name: "checkObject",
    method: "POST",
    path: "/objects/{id}/check",
    role: "support",
    readsStripe: true,
    summary: "Read an object from Stripe now, and bring the mirror up to date",
    input: z.strictObject(which),
    output: z.object({
      outcome: z.enum(["changed", "unchanged"]),
      notes: z.array(z.string()).optional().describe("What could not be read, and anything else that was found"),
    }),
    async handle({ instance, actor, id, input }) {
      const [known] = await findSubjects(instance.db, { id, ...input });
      const ref = known?.ref ?? refForId(id, input.account);
      if (!ref) return null;
      const check = await checkObject(instance, actor, keyOf(ref));
      return check.outcome === "missing" ? refuse("not_found", check.reason) : check;
    },
  }),
  route({
    name: "listEvents",
    method: "GET",
    path: "/events",
    role: "support",
    summary: "Events in the ledger",
    input: z.strictObject({
      state: z.enum(EVENT_STATES).optional(),
      type: text.optional().describe("Types with commas between, in which * stands for anything"),
      object: text
        .optional()
        .describe("The id of an object, an event or a request. A customer's id includes all of their objects"),
      account: text.optional().describe("A connected account, or `own`"),
      source: z.enum(["webhook", "reconcile"]).optional(),
      from: text.optional().describe("Received at or after: an ISO time, Unix seconds, or a span such as 2h"),
      to: text.optional(),
      ...paging,
    }),
    output: pageOf(shapes.event),
    async handle({ instance, actor, input: { limit, after, ...filter } }) {
      const page = await listEvents(
        instance.db,
        actor,
        parseEventFilter(filter, instance.now()),
        pagingOf({ limit, after }),
      );
      return { data: page.rows, next: page.older };
    },
  }),
  route({
    name: "getEvent",
    method: "GET",
    path: "/events/{id}",
    role: "support",
    summary: "An event, with its payload, deliveries and tasks",
    input: nothing,
    output: shapes.eventDetail,
    async handle({ instance, actor, id }) {
      const event = await readEvent(instance.db, actor, id);
      return event && { ...event, tasks: event.tasks.map(withoutResults) };
    },
  }),
];
