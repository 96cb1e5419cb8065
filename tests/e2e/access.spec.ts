import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ROLES } from "../../lib/auth/roles.ts";
import { expect, openAs, test } from "./fixtures.ts";

const { encodeReply } = createRequire(import.meta.url)("next/dist/compiled/react-server-dom-turbopack/client.node");

/** The lowest role that each page, route and action lets in. The build must hold nothing that is missing here. */
const PAGES = {
  "/": "support",
  "/alerts": "support",
  "/audit": "support",
  "/deliveries": "support",
  "/drift": "support",
  "/events": "support",
  "/events/[id]": "support",
  "/failures": "support",
  "/objects/[id]": "support",
  "/runs": "support",
  "/runs/[id]": "support",
  "/search": "support",
  "/settings": "support",
  "/settings/password": "support",
  "/second-factor": "support",
  "/replays/new": "engineer",
  "/runs/new": "engineer",
  "/settings/tokens": "admin",
  "/settings/users": "admin",
};
const EXPORTS = ["/deliveries/export", "/drift/export", "/events/export"];
const ACTIONS = {
  changePasswordAction: "support",
  beginSecondFactorAction: "support",
  confirmSecondFactorAction: "support",
  removeOwnSecondFactorAction: "support",
  checkNowAction: "support",
  lookUpAction: "support",
  cancelRunAction: "engineer",
  confirmRunAction: "engineer",
  dismissFailuresAction: "engineer",
  pauseAction: "engineer",
  previewReplayAction: "engineer",
  resolveFindingsAction: "engineer",
  resumeAction: "engineer",
  retireAction: "engineer",
  activateAction: "engineer",
  retryFailuresAction: "engineer",
  settleEffectAction: "engineer",
  startRunAction: "engineer",
  changeRoleAction: "admin",
  createTokenAction: "admin",
  endSessionsAction: "admin",
  inviteAction: "admin",
  makeResetLinkAction: "admin",
  removeSecondFactorAction: "admin",
  requireSecondFactorAction: "admin",
  removeUserAction: "admin",
  revokeTokenAction: "admin",
  withdrawInvitationAction: "admin",
};
/** Routes for machines, with how each answers someone who has a session but no token or signature. */
const MACHINE_ROUTES = {
  "/api/webhooks/stripe": ["POST", 400],
  "/api/inngest": ["POST", 404],
  "/api/metrics": ["GET", 401],
  "/api/v1/[[...path]]": ["GET", 401],
};
/** In the API every GET needs the support role, and every POST but these the engineer role. */
const SUPPORT_POSTS = ["/checkout-sessions/{id}/sync", "/objects/{id}/check"];
const PUBLIC = [
  "/api/health",
  "/api/health/pipeline",
  "/sign-in",
  "/sign-in/code",
  "/sign-in/sso",
  "/join/[secret]",
  "/api/auth/[...all]",
  "/icon.svg",
  "/_not-found",
  "/_global-error",
];
const PUBLIC_ACTIONS = ["refreshAction", "signInAction", "signInWithCodeAction", "joinAction", "signOutAction"];

const manifest = (name) =>
  JSON.parse(readFileSync(new URL(`../../.next/server/${name}-manifest.json`, import.meta.url), "utf8"));
const pathOf = (entry) => entry.replace(/^app|\/\(\w+\)|\/(page|route)$/g, "") || "/";
const concrete = (path) => path.replace(/\[.*\]/, "cus_A1b2C3d4");
const below = (role) => ROLES.slice(0, ROLES.indexOf(role));

function builtActions() {
  return Object.entries(manifest("server-reference").node).map(([id, { exportedName, workers }]) => ({
    id,
    name: exportedName,
    page: concrete(pathOf(Object.keys(workers)[0])),
  }));
}

test("the tables name every page, route and action of the build", () => {
  const listed = [...Object.keys(PAGES), ...EXPORTS, ...Object.keys(MACHINE_ROUTES), ...PUBLIC];
  expect(Object.keys(manifest("app-paths")).map(pathOf).sort()).toEqual(listed.sort());
  expect(
    builtActions()
      .map(({ name }) => name)
      .sort(),
  ).toEqual([...Object.keys(ACTIONS), ...PUBLIC_ACTIONS].sort());
});

for (const [path, role] of Object.entries(PAGES)) {
  test(`${path} needs the ${role} role`, async ({ app }) => {
    const get = (headers) => fetch(app.url + concrete(path), { headers, redirect: "manual" });
    for (const cookie of ["", `${app.cookies.admin.slice(0, -8)}forged`]) {
      const answer = await get({ cookie });
      expect([answer.status, answer.headers.get("location")]).toEqual([307, expect.stringMatching(/^\/sign-in/)]);
    }
    for (const low of below(role)) expect((await get({ cookie: app.cookies[low] })).status, low).toBe(403);
    const allowed = await get({ cookie: app.cookies[role] });
    expect([200, 307, 404]).toContain(allowed.status);
    expect(allowed.headers.get("location") ?? "").not.toContain("sign-in");
  });
}

test("a navigation that skips the layout is refused by the page itself", async ({ page, app }) => {
  await openAs(page, `${app.url}/settings`, app.cookies.admin);
  const [request] = await Promise.all([
    page.waitForRequest(/\/settings\/users/),
    page.getByRole("link", { name: "Users" }).click(),
  ]);
  const again = async (cookie) => (await fetch(request.url(), { headers: { ...request.headers(), cookie } })).text();
  expect(await again(app.cookies.admin)).toContain("support@example.com");
  for (const cookie of ["", app.cookies.engineer]) expect(await again(cookie)).not.toContain("support@example.com");
});

for (const path of EXPORTS) {
  test(`${path} needs a session`, async ({ app }) => {
    expect((await fetch(app.url + path)).status).toBe(401);
    const allowed = await fetch(app.url + path, { headers: { cookie: app.cookies.support } });
    expect([allowed.status, allowed.headers.get("content-type")]).toEqual([200, "text/csv; charset=utf-8"]);
  });
}

for (const [path, [method, status]] of Object.entries(MACHINE_ROUTES)) {
  test(`${path} answers ${status} to a visitor and to an admin's session`, async ({ app }) => {
    for (const cookie of ["", app.cookies.admin]) {
      expect((await fetch(app.url + concrete(path), { method, headers: { cookie } })).status).toBe(status);
    }
  });
}

/** Calls an action as the browser does, and gives where it redirected to, or the problem or secret that it returned. */
async function callAction(app, name, cookie, values) {
  const { id, page } = builtActions().find((action) => action.name === name);
  const form = new FormData();
  for (const [field, value] of Object.entries(values)) form.set(field, value);
  const headers = { cookie, "next-action": id, origin: app.url };
  const answer = await fetch(app.url + page, {
    method: "POST",
    headers,
    body: await encodeReply([{}, form]),
    redirect: "manual",
  });
  const [, said] = /^\w+:\{"(?:problem|done":true,"reveal".*"text)":"(.*?)"\}/m.exec(await answer.text()) ?? [];
  return answer.headers.get("x-action-redirect") ?? said;
}

for (const [name, role] of Object.entries(ACTIONS)) {
  test(`${name} needs the ${role} role`, async ({ app }) => {
    const call = (cookie) => callAction(app, name, cookie, { name: "nobody" });
    expect(await call("")).toMatch(/^\/sign-in/);
    for (const low of below(role))
      expect(await call(app.cookies[low])).toBe(`This needs the ${role} role. Yours is ${low}.`);
    // The form is all but empty, so whoever is let in is told what it lacks.
    expect(await call(app.cookies[role])).toMatch(/^(?!This needs|\/sign-in)./);
  });
}

test("each operation of the API refuses no token, a session, and a token whose role is too low", async ({ app }) => {
  const tokens = {};
  for (const role of ROLES)
    tokens[role] = await callAction(app, "createTokenAction", app.cookies.admin, { name: role, role });
  const bearer = (role) => ({ authorization: `Bearer ${tokens[role]}` });
  const { paths } = await (await fetch(`${app.url}/api/v1/openapi.json`, { headers: bearer("support") })).json();
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(SUPPORT_POSTS));
  for (const [path, operations] of Object.entries(paths)) {
    for (const method of Object.keys(operations)) {
      const role = method === "get" || SUPPORT_POSTS.includes(path) ? "support" : "engineer";
      const status = async (headers) =>
        (await fetch(`${app.url}/api/v1${path.replace("{id}", "cus_A1b2C3d4")}`, { method, headers })).status;
      const refusals = await Promise.all([{}, { cookie: app.cookies.admin }, ...below(role).map(bearer)].map(status));
      expect(refusals, `${method} ${path}`).toEqual([401, 401, ...below(role).map(() => 403)]);
      expect([200, 400, 404], `${method} ${path}`).toContain(await status(bearer(role)));
    }
  }
});
