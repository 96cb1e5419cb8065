import { expect, test } from "vitest";
import { findInvitation, invite, makeResetLink } from "../../lib/auth/invitations.ts";
import { issuedInWords } from "../../lib/auth/issued.ts";
import { actorForSession, followLink, signIn } from "../../lib/auth/sessions.ts";
import { actorForToken, createToken } from "../../lib/auth/tokens.ts";
import { addUser, changePassword, changeRole } from "../../lib/auth/users.ts";
import { formatRelative } from "../../lib/core/text/times.ts";
import { listAuditLog, parseAuditFilter } from "../../lib/inspect/lists/audit-log.ts";
import { hasPostgres } from "../support/database.ts";
import { runCli } from "../support/processes.ts";
import { admin, audit, cookiesOf, from, password, secretOf, session, withUsers } from "./signing-in.ts";

const ada = { name: "ada@example.com", role: "admin" } as const;
const next = "a different password";

/** A second admin, who has made a token and an invitation. */
async function withAda() {
  const system = await withUsers("admin");
  const { instance, db } = system;
  await addUser(db, admin, { email: ada.name, role: "admin", password });
  const { token } = await createToken(instance, ada, { name: "script", role: "engineer" });
  const link = await invite(instance, ada, "friend@example.com", "admin");
  const working = async () => [await actorForToken(db, token), await findInvitation(db, link)].map(Boolean);
  const words = `the token “script” (hl_…${token.slice(-4)}) and the invitation for friend@example.com`;
  return { system, instance, db, working, words };
}

async function reset(instance, email, headers = new Headers()) {
  const secret = secretOf(await makeResetLink(instance, admin, email));
  return cookiesOf(await followLink(instance, secret, { email: "", password: next }, headers));
}

test("a reset ends the user's sessions, tokens and invitations, and the audit log names each", async () => {
  const { system, instance, working } = await withAda();
  const before = await session(instance, ada.name);
  expect(await working()).toEqual([true, true]);
  expect(await actorForSession(instance, await reset(instance, ada.name))).toEqual(ada);
  expect([await actorForSession(instance, before), await working()]).toEqual([null, [false, false]]);
  const details = { because: "the password of ada@example.com was reset" };
  expect(await audit(system, "token.revoke")).toMatchObject([{ subject: "script", details }]);
  expect(await audit(system, "user.end_link")).toMatchObject([{ subject: "friend@example.com", details }]);
  expect(await audit(system, "user.make_reset_link")).toMatchObject([{ actor: admin.name, subject: ada.name }]);
  expect(await audit(system, "user.reset_password")).toMatchObject([
    { actor: ada.name, details: { linkMadeBy: admin.name } },
  ]);
  expect(await audit(system, "user.invite")).toMatchObject([{ subject: "friend@example.com" }]);
});

test.skipIf(!hasPostgres)(
  "`user add` says what its reset would stop and did stop, and `user link` signs in",
  async () => {
    const { system, instance, working, words } = await withAda();
    const env = { DATABASE_URL: system.env.DATABASE_URL, HOOKLEDGER_URL: "https://ledger.example.com" };
    const user = (...args) => runCli(["user", ...args], { env, stdin: next });
    const add = ["add", ada.name, "--role", "admin", "--password-stdin"];
    expect((await user(...add, "--dry-run")).stdout).toContain(`This would stop ${words}.`);
    expect(await working()).toEqual([true, true]);
    expect((await user(...add)).stdout).toContain(`This stopped ${words}.`);
    expect(await working()).toEqual([false, false]);

    const { stdout } = await user("link", "New@example.com", "--role", "admin");
    expect(stdout).toMatch(/^https:\/\/ledger\.example\.com\/join\/\w+\n$/);
    const answer = await followLink(instance, secretOf(stdout.trim()), { email: "", password: "" }, new Headers());
    expect(await actorForSession(instance, cookiesOf(answer))).toEqual({ name: "new@example.com", role: "admin" });
  },
);

test("a reset link signs in someone who is locked out by wrong passwords", async () => {
  const { instance, db } = await withUsers("admin");
  const here = from("192.0.2.1");
  await signIn(instance, admin.name, "wrong", here).catch(() => {});
  // Past the limit of the pair, of the e-mail address and, with tries at other addresses, of the client.
  await db.$executeRaw`
    INSERT INTO hookledger.password_tries (email, address)
    SELECT CASE WHEN n <= 50 THEN email ELSE n::text END, address FROM hookledger.password_tries, generate_series(1, 150) n`;
  await expect(signIn(instance, admin.name, password, here)).rejects.toThrow("Too many");
  expect(await actorForSession(instance, await reset(instance, admin.name, here))).toEqual(admin);
  await expect(signIn(instance, admin.name, next, from("192.0.2.2"))).resolves.toBeDefined();
});

test("a reset link ends when its user changes their password, and what they made goes on", async () => {
  const { instance, db, working } = await withAda();
  const link = await makeResetLink(instance, admin, ada.name);
  await changePassword(db, ada, { current: password, next }, new Headers());
  await expect(followLink(instance, secretOf(link), { email: "", password }, new Headers())).rejects.toThrow(
    "withdrawn",
  );
  expect(await working()).toEqual([true, true]);
});

test("a demotion ends what the new role could not do, and a change to the same role ends nothing", async () => {
  const { system, instance, db, working, words } = await withAda();
  const { token } = await createToken(instance, ada, { name: "shop", role: "app" });
  expect(await changeRole(instance, admin, ada.name, "admin")).toBeNull();
  expect(issuedInWords(await changeRole(instance, admin, ada.name, "support"))).toBe(words);
  expect([await working(), await actorForToken(db, token)]).toEqual([
    [false, false],
    { name: "token shop", role: "app" },
  ]);
  const link = await makeResetLink(instance, admin, ada.name);
  await changeRole(instance, admin, ada.name, "support");
  expect(await findInvitation(db, link)).not.toBeNull();
  expect(await audit(system, "user.change_role")).toEqual([
    { actor: admin.name, subject: ada.name, details: { role: "support", previousRole: "admin" } },
  ]);
  expect([(await audit(system, "token.revoke")).length, (await audit(system, "user.end_link")).length]).toEqual([1, 1]);
});

test("inviting a user is refused, and a new link expires in three days", async () => {
  const { instance, db } = await withUsers("admin");
  await expect(invite(instance, admin, "Admin@example.com", "support")).rejects.toThrow("is already a user");
  const { expiresAt } = await findInvitation(db, await invite(instance, admin, "new@example.com", "support"));
  expect(formatRelative(expiresAt, new Date(Date.now() + 60_000))).toBe("in 3 days");
});

test("two tokens of one name are told apart, and the audit log is searched by any part in any case", async () => {
  const { instance, db } = await withUsers();
  const shop = async () => (await createToken(instance, ada, { name: "shop", role: "app" })).token;
  for (const token of [await shop(), await shop()])
    expect((await actorForToken(db, token)).name).toBe(`token shop (hl_…${token.slice(-4)})`);
  await invite(instance, admin, "sam@example.com", "support");
  const found = async (params) =>
    (await listAuditLog(db, admin, parseAuditFilter(params, new Date()), { size: 50 })).rows.map(
      ({ action }) => action,
    );
  expect(await found({ actor: "ada" })).toEqual(["token.create", "token.create"]);
  expect(await found({ subject: " Sam@example.com" })).toEqual(["user.invite"]);
  expect(await found({ actor: "%" })).toEqual([]);
});
