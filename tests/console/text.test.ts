import { describe, expect, test } from "vitest";
import { csvStream, sheetOf } from "../../lib/core/text/csv.ts";
import { HIDDEN_LINK, masked } from "../../lib/inspect/views/mask.ts";
import { isKnownId, localPath } from "../../lib/inspect/views/paths.ts";

describe("a spreadsheet", () => {
  async function* pages(batches, onRead = () => {}) {
    for (const batch of batches) {
      onRead();
      yield batch;
    }
  }

  test("takes no cell for a formula", async () => {
    const cells = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "a;=1+1", 'say "hi", twice'];
    const text = await new Response(csvStream(sheetOf({ id: (id) => id }, pages([cells])))).text();
    expect(text.split("\n")).toEqual([
      "id",
      "'=1+1",
      "'+1",
      "'-1",
      "'@SUM(A1)",
      `"'\t=1"`,
      '"a;=1+1"',
      '"say ""hi"", twice"',
      "",
    ]);
  });

  test("is read from the database no faster than the client takes it", async () => {
    let reads = 0;
    const batches = Array.from({ length: 100 }, (_, index) => [index]);
    const reader = csvStream(
      sheetOf(
        { n: (n) => n },
        pages(batches, () => reads++),
      ),
    ).getReader();
    for (let taken = 0; taken < 3; taken++) await reader.read();
    await new Promise(setImmediate);
    expect(reads).toBeLessThanOrEqual(3);
    await reader.cancel();
  });
});

describe("masking", () => {
  test("hides a session's link on any domain, also among an event's earlier values", () => {
    const event = {
      data: {
        object: { object: "checkout.session", url: "https://pay.example.com/c/1", line_items: { url: "/v1/lines" } },
        previous_attributes: { url: "https://pay.example.com/c/0" },
      },
    };
    expect(masked(event).data).toEqual({
      object: { object: "checkout.session", url: HIDDEN_LINK, line_items: { url: "/v1/lines" } },
      previous_attributes: { url: HIDDEN_LINK },
    });
  });

  test("hides a link or a key that a handler put in a sentence", () => {
    expect(masked("Sent https://invoice.stripe.com/i/acct_1/live_abc with sk_live_abc123")).toBe(
      `Sent ${HIDDEN_LINK} with [secret]`,
    );
  });

  test("hides a link by its field's name only in the Stripe object that has that field", () => {
    const [link, metadata] = ["https://cdn.example.com/ebook", { pdf: "a", invoice_pdf: "b", receipt_url: "c" }];
    expect(masked({ object: "credit_note", pdf: link, metadata })).toEqual({
      object: "credit_note",
      pdf: HIDDEN_LINK,
      metadata,
    });
    expect(masked({ pdf: link })).toEqual({ pdf: link });
  });

  test("hides Checkout's recovery link on any domain, and not a public payment link", () => {
    const links = [
      "https://buy.stripe.com/r/live_asAb1724",
      "https://pay.example.com/r/test_asAb1724",
      "https://buy.stripe.com/test_4gw",
    ];
    expect(masked(links)).toEqual([HIDDEN_LINK, HIDDEN_LINK, links[2]]);
  });

  test("leaves long text, times and other links whole", () => {
    const value = {
      footer: "terms_of sale ".repeat(400),
      token: "a_b".repeat(2000),
      at: new Date(0),
      url: "https://example.com/product",
    };
    expect(masked(value)).toEqual(value);
  });
});

test.each(["card_declined", "in_transit", "price_data", "sub_total", "Ab_123456"])(
  "%s is not taken for an id",
  (word) => {
    expect(isKnownId(word)).toBe(false);
  },
);

test.each(["//example.com", "/\\example.com", "/\t/example.com", "https://example.com", "javascript:alert(1)", ""])(
  "signing in does not lead to %j",
  (next) => {
    expect(localPath(next)).toBe("/");
  },
);

test("signing in leads back to a page with its filters", () => {
  expect(localPath("/events?type=invoice.*&from=2h")).toBe("/events?type=invoice.*&from=2h");
});
