import { expect, onTestFinished, test } from "vitest";
import { invite, makeResetLink, makeSignInLink } from "../../lib/auth/invitations.ts";
import { actorForSession, followLink } from "../../lib/auth/sessions.ts";
import { serveAuth, startSso } from "../../lib/auth/sso.ts";
import { identityOf } from "../../lib/auth/sso-identity.ts";
import { actorForToken, createToken } from "../../lib/auth/tokens.ts";
import { addUser } from "../../lib/auth/users.ts";
import { readSettings } from "../../lib/core/settings/settings.ts";
import { everythingStored } from "../support/dump.ts";
import { startProvider } from "../support/provider.ts";
import { startSystem } from "../support/system.ts";
import { admin, audit, cookiesOf, password, secretOf, session } from "./signing-in.ts";

const APP = "http://127.0.0.1:3000";
const RULES = {
  HOOKLEDGER_OIDC_DOMAINS: "@Example.com",
  HOOKLEDGER_OIDC_ENGINEER_GROUPS: "Payments team, on call",
  HOOKLEDGER_OIDC_ADMIN_GROUPS: "owners",
};
const verified = (email, ...groups) => ({ email, email_verified: true, groups });

async function startWithProvider(env = RULES as object, options = {}) {
  const provider = await startProvider(APP, options);
  onTestFinished(provider.close);
  const system = await startSystem({ env: { ...provider.env, ...env } });

  /** Logs in at the provider, and stops before the way back. */
  async function visit(login, claims) {
    provider.people[login] = claims;
    const start = await startSso(system.instance, "/events", new Headers());
    const jar = new Headers();
    let address = start.headers.get("location");
    while (address.startsWith(provider.url)) {
      const query = address.includes("/interaction/") ? `?login=${login}` : "";
      const answer = await fetch(address + query, { headers: cookiesOf(jar), redirect: "manual" });
      for (const cookie of answer.headers.getSetCookie()) jar.append("set-cookie", cookie);
      address = new URL(answer.headers.get("location"), provider.url).href;
    }
    return { address, headers: cookiesOf(start.headers) };
  }

  /** The role that they come in with, or why they do not. */
  async function comeBack({ address, headers }) {
    const answer = await serveAuth(system.instance, new Request(address, { headers }));
    const cookies = cookiesOf(answer.headers);
    const actor = await actorForSession(system.instance, cookies);
    const { pathname, searchParams } = new URL(answer.headers.get("location"), APP);
    expect(pathname).toBe(actor ? "/events" : "/sign-in");
    return { outcome: actor?.role ?? searchParams.get("error"), cookies };
  }

  const enter = async (login, claims) => (await comeBack(await visit(login, claims))).outcome;
  return { system, provider, visit, comeBack, enter };
}

test.each([false, true])(
  "it takes a verified address, and an invitation, a domain or a group (claims only at userinfo: %s)",
  async (thinIdToken) => {
    const { system, enter } = await startWithProvider(RULES, { thinIdToken });
    await invite(system.instance, admin, "guest@partner.test", "engineer");
    const cases = [
      [verified("Ada@Example.com"), "support"],
      [verified("bo@example.com", "on call"), "engineer"],
      [verified("cy@partner.test", "Payments team", "owners"), "admin"],
      [{ email: "entra@example.com", xms_edov: true }, "support"],
      [{ ...verified("guest@partner.test"), email_verified: false }, "unverified"],
      [verified("guest@partner.test"), "engineer"],
      [{ email: "silent@example.com", groups: ["owners"] }, "unverified"],
      [verified("known@partner.test", "everyone"), "not_invited"],
      [verified("near@notexample.com"), "not_invited"],
      [verified("near@example.com.partner.test"), "not_invited"],
      [verified("ada@example.com"), "other_account"],
      [undefined, "access_denied"],
    ];
    for (const [index, [claims, outcome]] of cases.entries())
      expect(await enter(`person${index}`, claims), JSON.stringify(claims)).toBe(outcome);
    expect([await system.db.user.count(), await system.db.invitation.count()]).toEqual([5, 0]);
    expect(await everythingStored(system.db), "no token of the provider's is kept").not.toContain("eyJ");
  },
);

test("with no domain and no group set, only the invited and existing users get in", async () => {
  const { system, enter } = await startWithProvider({});
  await addUser(system.db, admin, { email: "old@example.com", role: "engineer", password });
  expect(await enter("ada", verified("ada@example.com", "owners"))).toBe("not_invited");
  expect(await enter("old", verified("old@example.com"))).toBe("engineer");
});

test("a role that a group gave goes with the group, and so do the tokens and sessions that rested on it", async () => {
  const { system, enter, visit, comeBack } = await startWithProvider();
  const { instance } = system;
  const cy = { name: "cy@partner.test", role: "admin" } as const;
  const { cookies } = await comeBack(await visit("cy", verified(cy.name, "owners")));
  const { token } = await createToken(instance, cy, { name: "script", role: "admin" });
  await expect(makeResetLink(instance, cy, cy.name)).rejects.toThrow("signs in through single sign-on");
  expect(await enter("cy", verified(cy.name, "on call"))).toBe("engineer");
  expect(await actorForToken(instance.db, token)).toBeNull();
  expect(await audit(system, "user.change_role")).toEqual([
    { actor: "single sign-on", subject: cy.name, details: { role: "engineer", previousRole: "admin" } },
  ]);
  expect(await enter("cy", verified(cy.name))).toBe("not_invited");
  expect(await actorForSession(instance, cookies)).toBeNull();
});

test("the way back from the provider works once, and only in the browser that set out", async () => {
  const { visit, comeBack } = await startWithProvider();
  const way = await visit("ada", verified("ada@example.com"));
  expect((await comeBack({ ...way, headers: new Headers() })).outcome).toMatch(/^state_/);
  expect((await comeBack(way)).outcome).toBe("support");
  expect((await comeBack(way)).outcome).toBe("invalid_code");
});

test("with passwords off and the provider down, a link from the command line is the way back in", async () => {
  const { system, provider } = await startWithProvider();
  await addUser(system.db, admin, { email: admin.name, role: "admin", password });
  const earlier = await session(system.instance, admin.name);
  await system.restart({ env: { HOOKLEDGER_PASSWORDS: "off" } });
  const { instance } = system;
  await provider.close();
  expect(await actorForSession(instance, earlier)).toBeNull();
  await expect(session(instance, admin.name)).rejects.toThrow("Passwords are turned off");
  const body = JSON.stringify({ email: admin.name, password });
  const headers = { "content-type": "application/json", origin: APP };
  const direct = await serveAuth(
    instance,
    new Request(`${APP}/api/auth/sign-in/email`, { method: "POST", headers, body }),
  );
  expect([direct.status, direct.headers.getSetCookie()]).toEqual([400, []]);
  expect((await startSso(instance, "/", new Headers())).headers.get("location")).toBe("/sign-in?error=unreachable");

  const secret = secretOf(await makeSignInLink(instance.db, admin, admin.name));
  const follow = () => followLink(instance, secret, { email: "", password: "" }, new Headers());
  expect(await actorForSession(instance, cookiesOf(await follow()))).toEqual(admin);
  await expect(follow()).rejects.toThrow("has been used");
});

const OIDC = {
  HOOKLEDGER_OIDC_ISSUER: "https://accounts.google.com",
  HOOKLEDGER_OIDC_CLIENT_ID: "id",
  HOOKLEDGER_OIDC_CLIENT_SECRET: "secret",
};

test("a private Google account with a company's address is not in its domain, and Entra's overflow of groups is refused", () => {
  const { oidc } = readSettings({ ...OIDC, ...RULES }).signIn;
  const claims = { iss: OIDC.HOOKLEDGER_OIDC_ISSUER, sub: "1", ...verified("ada@example.com") };
  expect(identityOf(oidc, claims)).toMatchObject({ isInDomain: false });
  expect(identityOf(oidc, { ...claims, hd: "example.com" })).toMatchObject({ isInDomain: true });
  expect(identityOf(oidc, { ...claims, _claim_names: { groups: "src1" } })).toBe("too_many_groups");
});

test.each([
  [{ HOOKLEDGER_PASSWORDS: "off" }, "nobody could sign in"],
  [{ HOOKLEDGER_OIDC_DOMAINS: "example.com" }, "HOOKLEDGER_OIDC_ISSUER: set it too"],
  [{ ...OIDC, HOOKLEDGER_OIDC_ISSUER: "http://idp.example.com" }, "use an https address"],
])("the settings %j are refused", (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
