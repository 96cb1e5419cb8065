import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { parseWindow } from "../../lib/runs/records/window.ts";
import { cutSlice, endOf } from "../../lib/runs/scan/slices.ts";

const now = new Date("2027-11-20T12:00:00Z");
const seeded = { seed: 4, numRuns: 300 };
const pastSeconds = fc.integer({ min: 1_000_000_000, max: now.getTime() / 1000 - 1 });
const zones = fc.constantFrom("UTC", "Europe/Berlin", "America/St_Johns", "Asia/Kathmandu", "Pacific/Auckland");

test.for([
  ["2h", "2027-11-20T10:00:00.000Z"],
  ["1h 30m ago", "2027-11-20T10:30:00.000Z"],
  ["-3 days", "2027-11-17T12:00:00.000Z"],
  ["yesterday", "2027-11-19T00:00:00.000Z"],
  ["2027-01-03", "2027-01-03T00:00:00.000Z"],
  [' "2027/1/3 14:02" ', "2027-01-03T14:02:00.000Z"],
  ["2027-01-03 14:02:05.123456+00", "2027-01-03T14:02:05.123Z"],
  ["2027-01-03T14:02 02:00", "2027-01-03T12:02:00.000Z"],
  ["2027-01-03T14:02-0330", "2027-01-03T17:32:00.000Z"],
  ["2027-07-03 14:02 Europe/Berlin", "2027-07-03T12:02:00.000Z"],
  ["3 Jan 14:02 UTC", "2027-01-03T14:02:00.000Z"],
  ["Aug 3, 2027, 2:02 PM", "2027-08-03T14:02:00.000Z"],
  ["25/01/2027", "2027-01-25T00:00:00.000Z"],
])("%s is taken as %s", ([from, expected]) => {
  expect(parseWindow({ from }, now).from).toBe(expected);
});

test.for([
  [{ from: "01/02/2027" }, "the day or the month could come first"],
  [{ from: "2027-10-31 02:30", zone: "Europe/Berlin" }, "it came twice"],
  [{ from: "2027-03-28 02:30", zone: "Europe/Berlin" }, "the clocks went forward"],
  [{ from: "2027-01-03 14:00 IST" }, "does not name one time zone"],
  [{ from: "2027-02-30" }, "not on the calendar"],
  [{ from: "15" }, "is not a time"],
  [{ from: "1h", to: "2h" }, "backwards"],
  [{ from: "2028-01-01" }, "starts in the future"],
  [{ from: "1h", to: "2027-11-20T13:00" }, "ends in the future"],
  [{ from: "99999999999999999999w" }, "before 1970"],
])("%j is refused: %s", ([input, message]) => {
  expect(() => parseWindow(input, now)).toThrow(message);
});

test("a date ends with its day, and the window is echoed with its zone", () => {
  expect(parseWindow({ from: "2027-03-28", to: "2027-03-28", zone: "Europe/Berlin" }, now)).toEqual({
    from: "2027-03-27T23:00:00.000Z",
    to: "2027-03-28T22:00:00.000Z",
    text: "2027-03-28 00:00:00 Europe/Berlin (UTC+01:00) to 2027-03-29 00:00:00 Europe/Berlin (UTC+02:00)",
  });
});

test("every way of writing one instant gives that instant", () => {
  const holds = fc.property(pastSeconds, zones, zones, (seconds, writtenIn, zone) => {
    const time = DateTime.fromSeconds(seconds, { zone: writtenIn });
    const ago = now.getTime() / 1000 - seconds;
    for (const from of [String(seconds), `${seconds}000`, time.toISO(), ` ${time.toSQL()}\n`, `${ago}s`]) {
      expect(Date.parse(parseWindow({ from, zone }, now).from)).toBe(seconds * 1000);
    }
  });
  fc.assert(holds, seeded);
});

test("the echo, typed in again, is the same window", () => {
  const holds = fc.property(pastSeconds, zones, (seconds, zone) => {
    const window = parseWindow({ from: String(seconds), zone }, now);
    const [from, to] = window.text.split(" to ");
    expect(parseWindow({ from, to }, now)).toMatchObject({ from: window.from, to: window.to });
  });
  fc.assert(holds, seeded);
});

test("any text gives a window that runs forwards and has begun, or a refusal", () => {
  const pieces = fc.constantFrom(..."0123456789-/.:+ TZhd", "2027", "12", "jan", " pm", "ago", "\0", "Europe/Berlin");
  const text = fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: "binary" }), pastSeconds.map(String));
  const holds = fc.property(text, text, fc.oneof(zones, text), (from, to, zone) => {
    let window: ReturnType<typeof parseWindow>;
    try {
      window = parseWindow({ from, to, zone }, now);
    } catch (error) {
      expect(error).toMatchObject({ code: "invalid_input" });
      return;
    }
    expect(Date.parse(window.from)).toBeLessThan(Date.parse(window.to));
    expect(Date.parse(window.to)).toBeLessThanOrEqual(now.getTime());
  });
  fc.assert(holds, { ...seeded, numRuns: 2000 });
});

test("however a window is cut into slices, each item is read exactly once", () => {
  const times = fc.array(fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 100_000 })), {
    maxLength: 200,
    size: "max",
  });
  const holds = fc.property(times, fc.infiniteStream(fc.boolean()), (seconds, room) => {
    const items = seconds.toSorted((a, b) => b - a).map((created, index) => ({ id: String(index), created }));
    const slices = [{ source: {}, list: 0, from: 0, pages: 0 }];
    const read = [];
    for (const slice of slices) {
      const { from, to = Infinity, after = -1 } = slice;
      const left = items.filter(({ id, created }) => created >= from && created <= to && Number(id) > Number(after));
      const data = left.slice(0, 3);
      read.push(...data);
      if (left.length > 3) slices.push(slice, ...cutSlice(slice, endOf({ data, has_more: true }), room.next().value));
    }
    expect(read.toSorted((a, b) => a.id - b.id)).toEqual(items);
  });
  fc.assert(holds, seeded);
});
