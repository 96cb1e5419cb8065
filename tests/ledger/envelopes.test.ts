import fc from "fast-check";
import { expect, test } from "vitest";
import { parseEnvelope } from "../../lib/pipeline/ledger/envelope.ts";
import { MAX_BODY_BYTES } from "../../lib/pipeline/ledger/receive.ts";
import { verify } from "../../lib/pipeline/ledger/verify.ts";
import { MAX_DEPTH } from "../../lib/stripe/client-secrets.ts";
import { eventBody, signature, signed } from "../support/deliveries.ts";
import { gate } from "../support/gate.ts";
import { post, startSystem } from "../support/system.ts";

const SEEDED = { seed: 20_270_102, numRuns: 1000 };
const SECRET = "whsec_property";
const NOW = 1_800_000_000;
const now = new Date(NOW * 1000);

const AWKWARD = ["\0", "\ud800", "\udfff", "\x1e", "\\", "\\u0000", '"', "'", "%", " ", "/", ":", "..", "é", "😀", "a"];
const text = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(...AWKWARD) }),
  fc.constantFrom("", "__proto__", "constructor", "client_secret", "customer", "event", "v2.core.event"),
  fc.constantFrom("2000-02-31T00:00:00Z", "2999-12-31T23:59:59.999-23:59", "2000-x 1 1 275000", "2001-x 1 1 100"),
  fc.stringMatching(/^[\u4e00-\u9fff]{499,501}$/),
);
const anything = fc.oneof(
  text,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 0.5, 2 ** 31, 2 ** 53, 1e308, 32_503_679_999, null, undefined, [], {}),
);

const SNAPSHOT = {
  id: "evt_1",
  object: "event",
  type: "customer.subscription.updated",
  created: NOW,
  livemode: false,
  api_version: "2020-08-27",
  request: { id: "req_1" },
  data: {
    object: { id: "sub_1", object: "subscription", customer: "cus_1", created: NOW, items: { data: [{}] } },
    previous_attributes: {},
  },
};
const THIN = {
  id: "evt_1",
  object: "v2.core.event",
  type: "v1.customer.updated",
  created: now.toISOString(),
  livemode: false,
  reason: { request: { id: "req_1" } },
  related_object: { id: "cus_1", type: "customer", url: "/v1/customers/cus_1" },
};
const PATHS = `id object type created livemode account context api_version request request.id data data.object
  data.object.id data.object.object data.object.customer data.object.created data.object.items data.object.status
  data.object.current_period_start data.previous_attributes reason related_object related_object.id related_object.type`;

function put(target: object, path: string, value: unknown) {
  const steps = path.split(".");
  const parent = steps.slice(0, -1).reduce((found, step) => found?.[step], target);
  if (typeof parent === "object" && parent !== null) parent[steps.at(-1)] = structuredClone(value);
}

/** A real event with a few of the fields that we read replaced by anything. */
const aDamagedEvent = fc
  .tuple(
    fc.constantFrom(SNAPSHOT, THIN),
    fc.noBias(fc.uuid()),
    fc.array(fc.tuple(fc.constantFrom(...PATHS.split(/\s+/)), anything), { minLength: 1, maxLength: 3 }),
  )
  .map(([sound, id, damages]) => {
    const event = { ...structuredClone(sound), id: `evt_${id}` };
    for (const [path, value] of damages) put(event, path, value);
    return JSON.stringify(event);
  });

test("any signed body is stored or refused with a 400, and harms no delivery that shares its commit", async () => {
  const system = await startSystem();
  const deliver = async (body: string) =>
    (await post(system.instance, body, signed(body, system.endpoint.secret))).status;
  const stored = new Map<string, unknown>();
  const aBody = fc.oneof({ arbitrary: aDamagedEvent, weight: 8 }, fc.json(), fc.string({ unit: "binary" }));
  await fc.assert(
    fc.asyncProperty(fc.array(aBody, { minLength: 1, maxLength: 10 }), async (bodies) => {
      const statuses = await Promise.all([...bodies, eventBody("balance.available", {})].map(deliver));
      expect(statuses.pop()).toBe(200);
      expect(statuses.filter((status) => status !== 200 && status !== 400)).toEqual([]);
      for (const body of bodies.filter((_, index) => statuses[index] === 200)) stored.set(JSON.parse(body).id, body);
    }),
    { ...SEEDED, numRuns: 150 },
  );
  expect(stored.size).toBeGreaterThan(200);

  await system.settle();
  const rows = await system.db.event.findMany({ where: { id: { in: [...stored.keys()] } } });
  expect(rows.length).toBe(stored.size);
  expect(rows.filter(({ created }) => Number.isNaN(created.getTime()))).toEqual([]);
  expect(rows.filter(({ state }) => state === "pending" || state === "retrying")).toEqual([]);
  expect(await system.db.installation.findFirst()).toMatchObject({ stripeErrorCode: null });
});

test("a client secret is removed wherever it stands, and all else is kept", () => {
  const aPlace = fc.array(fc.oneof(fc.constant(0), fc.stringMatching(/^[a-z]{1,8}$/)), { maxLength: 20 });
  const wrap = (inner: object, place: (string | number)[]) =>
    place.reduce((value, step) => (step === 0 ? [value] : { [step]: value }), inner);
  fc.assert(
    fc.property(aPlace, fc.constantFrom("client_secret", "client\\u005fsecret"), (place, spelling) => {
      const event = (inner: object) => ({ ...SNAPSHOT, data: { object: { extra: wrap(inner, place) } } });
      const body = JSON.stringify(event({ client_secret: "pi_1_secret_x", kept: 1 })).replace(
        "client_secret",
        spelling,
      );
      expect(parseEnvelope(body)?.payload).toBe(JSON.stringify(event({ kept: 1 })));
    }),
    SEEDED,
  );
});

test("a thin event's address is kept only if it is a path of Stripe's API", () => {
  const pieces = ["/v1", "/v2", "/", "/customers", "..", ".", "%2e", "%2E", "\\", "@", "?", "#", "example.com", "\n"];
  const aTail = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom("", "/v1/", "//", "https://"), aTail, (head, tail) => {
      const related_object = { ...THIN.related_object, url: head + tail };
      const { path } = parseEnvelope(JSON.stringify({ ...THIN, related_object })) ?? {};
      if (path) expect(new URL(path, "http://127.0.0.1").href).toMatch(/^http:\/\/127\.0\.0\.1\/v[12]\//);
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test("nesting is taken up to its limit and refused past it, and brackets in text do not count", () => {
  const nested = (depth: number, label: string) =>
    JSON.stringify({ ...SNAPSHOT, label, extra: "@@" }).replace(
      /"@@"}$/,
      `${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`,
    );
  const aLabel = fc.string({ unit: fc.constantFrom("[", "{", "]", "}", '"', "\\"), maxLength: 200, size: "max" });
  fc.assert(
    fc.property(aLabel, fc.constantFrom(0, 300_000), (label, padding) => {
      expect(parseEnvelope(nested(MAX_DEPTH, label) + " ".repeat(padding))).not.toBeNull();
      expect(parseEnvelope(nested(MAX_DEPTH + 1, label) + " ".repeat(padding))).toBeNull();
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test("large bodies that never end are held up to a bound, and ordinary deliveries pass them", async () => {
  const { instance, endpoint } = await startSystem();
  const deliver = async (body: string) => (await post(instance, body, signed(body, endpoint.secret))).status;
  const end = gate();
  async function* chunks() {
    yield Buffer.alloc(MAX_BODY_BYTES);
    await end.pass();
  }
  const answers = Array.from({ length: 20 }, () =>
    instance.receive({ signature: null, contentLength: null, text: async () => "", chunks }),
  );
  expect(await deliver(eventBody("balance.available", {}))).toBe(200);
  end.open();
  const statuses = (await Promise.all(answers)).map(({ status }) => status);
  expect(statuses).toEqual([...Array(12).fill(400), ...Array(8).fill(429)]);
  expect(await deliver(eventBody("balance.available", { text: "a".repeat(4_000_000) }))).toBe(200);
});

const BODY = JSON.stringify(SNAPSHOT);
const macOf = (time: number) => signature(BODY, SECRET, time).split("v1=")[1];

test("a header is accepted only if it holds this body's signature for a time within five minutes", () => {
  const times = [NOW, NOW - 301, NOW + 301];
  const anItem = fc.oneof(
    fc.constantFrom(...times.flatMap((time) => [`t=${time}`, `v1=${macOf(time)}`, `v0=${macOf(time)}`])),
    fc.constantFrom("t", "t=", "t=NaN", "t=-1", `t=${NOW}x`, ` t=${NOW}`, "v1", "v1=", `v1=${"é".repeat(64)}`),
    fc.constantFrom("secret=whsec_****erty"),
    text,
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(anItem, { maxLength: 5 }), (items) => {
      const verdict = verify(BODY, items.join(","), [SECRET], now);
      if ("rejected" in verdict) return void expect(Object.keys(verdict)).toEqual(["rejected"]);
      accepted++;
      expect(items).toEqual(expect.arrayContaining([`t=${NOW}`, `v1=${macOf(NOW)}`]));
    }),
    { ...SEEDED, numRuns: 8000 },
  );
  expect(accepted).toBeGreaterThan(3);
});

test("a right signature is accepted among others, in any order, for five minutes either way", () => {
  const aStranger = fc.tuple(fc.constantFrom("v0", "v1", "v2"), fc.stringMatching(/^[0-9a-f]{64}$/));
  fc.assert(
    fc.property(fc.integer({ min: -303, max: 303 }), fc.array(aStranger), fc.nat(), (age, strangers, place) => {
      const items = [`t=${NOW - age}`, ...strangers.map((pair) => pair.join("="))];
      items.splice(place % (items.length + 1), 0, `v1=${macOf(NOW - age)}`);
      const refusal = { rejected: age > 0 ? "too_old" : "in_future" };
      expect(verify(BODY, items.join(), ["whsec_other", SECRET], now)).toEqual(
        Math.abs(age) <= 300 ? { secret: SECRET } : refusal,
      );
    }),
    SEEDED,
  );
});

test("a body that differs in one character from the signed one is refused", () => {
  const aCharacter = fc.string({ unit: "binary", minLength: 1, maxLength: 1 });
  fc.assert(
    fc.property(fc.nat(BODY.length - 1), aCharacter, (index, character) => {
      fc.pre(BODY[index] !== character);
      const altered = BODY.slice(0, index) + character + BODY.slice(index + 1);
      expect(verify(altered, signature(BODY, SECRET, NOW), [SECRET], now)).toEqual({ rejected: "wrong_signature" });
    }),
    SEEDED,
  );
});
