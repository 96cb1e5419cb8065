export const ADMIN = { email: "admin@example.com", password: "a password for the recorded admin" };
export const LEAVER_EMAIL = "leaver@example.com";

/** The config that the busy database was running, built with either release's exports. `act` is the outside world. */
export function busyConfig({ onEvent, onFulfillment, onObject }, act, shop) {
  return {
    handlers: [
      onFulfillment("licence", async ({ fulfillment: { id, state }, once, write }) => {
        await write("active", () => act("active", id));
        if (state === "fulfilled") await once(id, id, () => act("licence", id));
      }),
      onEvent("customer.created", "welcome", async ({ current: { email }, once }) => {
        await once(`welcome:${email}`, email, () => act("welcome", email));
      }),
      onEvent("invoice.payment_failed", "dunning", async ({ current: { id }, once }) => {
        await once(id, id, () => act("dunning", id));
      }),
      onEvent("charge.refunded", "apology", async ({ current: { id }, once }) => {
        await once(id, id, () => act("apology", id));
      }),
      onObject("subscription", "plan", ({ current: { id }, write }) => write("plan", () => act("plan", id))),
    ],
    forward: [{ name: "shop", url: shop.url, secret: "whsec_shop" }],
  };
}
