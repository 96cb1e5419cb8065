import { describe, expect, test } from "vitest";
import { authFor } from "../../lib/auth/better-auth.ts";
import { firstAdminLink } from "../../lib/auth/first-admin.ts";
import {
  acceptInvitation,
  invite,
  listInvitations,
  makeResetLink,
  makeSignInLink,
  withdrawInvitation,
} from "../../lib/auth/invitations.ts";
import { removeSecondFactor, requireSecondFactor } from "../../lib/auth/second-factor.ts";
import { actorForSession, signIn } from "../../lib/auth/sessions.ts";
import { actorForToken, createToken, listTokens, revokeToken } from "../../lib/auth/tokens.ts";
import { addUser, changePassword, changeRole, endSessions, listUsers, removeUser } from "../../lib/auth/users.ts";
import { listAuditLog } from "../../lib/inspect/lists/audit-log.ts";
import { pause } from "../../lib/pipeline/deployment/pause.ts";
import { createTestDatabase, hasPostgres } from "../support/database.ts";
import { runCli } from "../support/processes.ts";
import { engineer, startSystem } from "../support/system.ts";
import { admin, from, password, secretOf, session, withUsers } from "./signing-in.ts";

describe("signing in", () => {
  test("takes the address as people type it, and says the same for a wrong password and an unknown user", async () => {
    const { instance } = await withUsers("support");
    expect(await actorForSession(instance, await session(instance, " Support@Example.com "))).toEqual({
      name: "support@example.com",
      role: "support",
    });
    const wrong = "The e-mail address or the password is wrong.";
    await expect(session(instance, "support@example.com", "not the password")).rejects.toThrow(wrong);
    await expect(session(instance, "nobody@example.com")).rejects.toThrow(wrong);
  });

  test("stops after ten wrong passwords, even side by side, without locking the user out elsewhere", async () => {
    const { instance } = await withUsers("support");
    const guess = () =>
      signIn(instance, "support@example.com", "wrong", from("192.0.2.1")).catch(({ message }) => message);
    const answers = await Promise.all(Array.from({ length: 14 }, guess));
    for (let more = 0; more < 11; more++) answers.push(await guess());
    expect(answers.filter((answer) => /is wrong/.test(answer))).toHaveLength(10);
    await expect(signIn(instance, "support@example.com", password, from("192.0.2.1"))).rejects.toThrow("Too many");
    await expect(signIn(instance, "support@example.com", password, from("192.0.2.2"))).resolves.toBeDefined();
  });

  test("stops after fifty wrong passwords from any number of addresses, until they are old", async () => {
    const { instance, db } = await withUsers("support");
    await signIn(instance, "support@example.com", "wrong", from("192.0.2.1")).catch(() => {});
    await db.$executeRaw`
      INSERT INTO hookledger.password_tries (email, address)
      SELECT email, n::text FROM hookledger.password_tries, generate_series(1, 49) n`;
    await expect(signIn(instance, "support@example.com", password, from("192.0.2.9"))).rejects.toThrow("Too many");
    await db.$executeRaw`UPDATE hookledger.password_tries SET at = at - interval '16 minutes'`;
    await expect(signIn(instance, "support@example.com", password, from("192.0.2.9"))).resolves.toBeDefined();
  });

  test.each(["sign-up/email", "update-user", "change-password", "delete-user", "two-factor/disable", "sign-in/social"])(
    "%s is closed",
    async (path) => {
      const { instance, db } = await withUsers("support");
      const headers = await session(instance, "support@example.com");
      headers.set("content-type", "application/json");
      headers.set("origin", "http://127.0.0.1:3000");
      const body = JSON.stringify({ email: "new@example.com", name: "x", password, role: "admin" });
      const request = new Request(`http://127.0.0.1:3000/api/auth/${path}`, { method: "POST", headers, body });
      expect((await (await authFor(instance)).handler(request)).status).toBe(404);
      expect(await db.user.findMany({ select: { name: true, role: true } })).toEqual([
        { name: "support@example.com", role: "support" },
      ]);
    },
  );

  test.skipIf(!hasPostgres)("holds in another process when no secret is set", async () => {
    const system = await withUsers("support");
    const other = await system.startProcess();
    const headers = await session(system.instance, "support@example.com");
    expect(await actorForSession(other.instance, headers)).toMatchObject({ role: "support" });
  });
});

describe("users", () => {
  test("a new role and a removal count from the next request", async () => {
    const { instance, db } = await withUsers("admin", "engineer");
    const headers = await session(instance, "engineer@example.com");
    await changeRole(instance, admin, "engineer@example.com", "support");
    expect(await actorForSession(instance, headers)).toMatchObject({ role: "support" });
    await removeUser(instance, admin, "engineer@example.com");
    expect(await actorForSession(instance, headers)).toBeNull();
    const actions = await db.auditEntry.findMany({
      where: { subject: "engineer@example.com" },
      orderBy: { id: "asc" },
    });
    expect(actions.map(({ action }) => action)).toEqual(["user.add", "user.change_role", "user.remove"]);
  });

  test("a removed admin cannot come back through a token or a link that they made", async () => {
    const { instance } = await withUsers("admin");
    const leaver = { name: "leaver@example.com", role: "admin" } as const;
    await addUser(instance.db, admin, { email: leaver.name, role: "admin", password });
    const { token } = await createToken(instance, leaver, { name: "script", role: "support" });
    const link = await invite(instance, leaver, "friend@example.com", "admin");
    await removeUser(instance, admin, leaver.name);
    expect(await actorForToken(instance.db, token)).toBeNull();
    await expect(acceptInvitation(instance.db, secretOf(link), { email: "", password })).rejects.toThrow(
      "has been used",
    );
  });

  test("two admins who remove each other at once leave one", async () => {
    const { instance, db } = await withUsers("admin");
    await addUser(instance.db, admin, { email: "other@example.com", role: "admin", password });
    await Promise.allSettled([
      removeUser(instance, admin, "other@example.com"),
      removeUser(instance, admin, admin.name),
    ]);
    expect(await db.user.count()).toBe(1);
    expect(await db.auditEntry.count({ where: { action: "user.remove" } })).toBe(1);
  });

  test("changing a password needs the old one, and ends every session", async () => {
    const { instance } = await withUsers("admin");
    const headers = await session(instance, admin.name);
    const next = "a different password";
    await expect(changePassword(instance.db, admin, { current: "wrong", next }, headers)).rejects.toThrow(
      "current password",
    );
    await changePassword(instance.db, admin, { current: password, next }, headers);
    expect(await actorForSession(instance, headers)).toBeNull();
    expect(await actorForSession(instance, await session(instance, admin.name, next))).toEqual(admin);
  });

  test("`user add` needs no Stripe key, and takes the password as `echo` sends it", async () => {
    const database = await createTestDatabase();
    const add = (role, stdin) =>
      runCli(["user", "add", "Ops@Example.com", "--role", role, "--password-stdin"], { env: database.env, stdin });
    try {
      expect(await add("owner", password)).toMatchObject({
        code: 1,
        stderr: "The role is one of support, engineer, admin.\n",
      });
      expect(await add("admin", "short\n")).toMatchObject({
        code: 1,
        stderr: "Use a password of 12 characters or more.\n",
      });
      expect(await add("admin", `${password}\r\n`)).toMatchObject({
        code: 0,
        stdout: "Added ops@example.com with the admin role.\n",
      });
      const system = await startSystem({ env: database.env });
      expect(await actorForSession(system.instance, await session(system.instance, "ops@example.com"))).toMatchObject({
        role: "admin",
      });
    } finally {
      await database.drop();
    }
  });
});

describe("one-time links", () => {
  test("of the first admin's links, only one ever works", async () => {
    const { instance, db } = await startSystem();
    const links = [await firstAdminLink(instance), await firstAdminLink(instance)];
    await Promise.allSettled(
      links.map((link, n) => acceptInvitation(instance.db, secretOf(link), { email: `a${n}@example.com`, password })),
    );
    expect(await db.user.findMany({ select: { role: true } })).toEqual([{ role: "admin" }]);
    expect(await firstAdminLink(instance)).toBeNull();
  });

  test("an invitation gives its own address and role, once, and survives a password that is too short", async () => {
    const { instance } = await withUsers("admin");
    const secret = secretOf(await invite(instance, admin, "New@example.com", "engineer"));
    await expect(acceptInvitation(instance.db, secret, { email: "", password: "short" })).rejects.toThrow(
      "12 characters",
    );
    expect(await acceptInvitation(instance.db, secret, { email: admin.name, password })).toBe("new@example.com");
    expect(await actorForSession(instance, await session(instance, "new@example.com"))).toMatchObject({
      role: "engineer",
    });
    await expect(acceptInvitation(instance.db, secret, { email: "", password })).rejects.toThrow("has been used");
  });

  test("an invitation expires", async () => {
    const { instance, db } = await withUsers("admin");
    const secret = secretOf(await invite(instance, admin, "new@example.com", "support"));
    await db.invitation.updateMany({ data: { expiresAt: new Date(Date.now() - 1) } });
    await expect(acceptInvitation(instance.db, secret, { email: "", password })).rejects.toThrow("expired");
  });
});

test("a token has its own role, is stored only as a hash, and stops when it is revoked", async () => {
  const { instance, db } = await startSystem();
  const { id, token } = await createToken(instance, admin, { name: "shop", role: "support" });
  expect(await actorForToken(instance.db, token)).toEqual({ name: "token shop", role: "support" });
  const stored = await db.$queryRaw`SELECT t::text, a::text FROM hookledger.api_tokens t, hookledger.audit_log a`;
  expect(JSON.stringify(stored)).not.toContain(token.slice(3, -4));
  await revokeToken(instance, admin, id);
  expect(await actorForToken(instance.db, token)).toBeNull();
});

test("every function on users and tokens refuses an engineer itself, and changes nothing", async () => {
  const { instance, db } = await withUsers("admin", "support");
  const { id } = await createToken(instance, admin, { name: "shop", role: "support" });
  await invite(instance, admin, "new@example.com", "support");
  const entries = await db.auditEntry.count();
  const calls = [
    [listUsers],
    [addUser, { email: "other@example.com", role: "admin", password }],
    [changeRole, "support@example.com", "admin"],
    [removeUser, "support@example.com"],
    [endSessions, "support@example.com"],
    [removeSecondFactor, "support@example.com"],
    [requireSecondFactor, true],
    [makeResetLink, "support@example.com"],
    [makeSignInLink, "support@example.com"],
    [listInvitations],
    [invite, "other@example.com", "admin"],
    [withdrawInvitation, "new@example.com"],
    [listTokens],
    [createToken, { name: "mine", role: "admin" }],
    [revokeToken, id],
  ];
  for (const [call, ...rest] of calls) {
    await expect(call(instance, engineer, ...rest), call.name).rejects.toThrow("This needs the admin role");
  }
  expect(await db.auditEntry.count()).toBe(entries);
});

test("only an admin reads the audit entries about users and tokens", async () => {
  const { instance } = await startSystem();
  await invite(instance, admin, "new@example.com", "support");
  await createToken(instance, admin, { name: "shop", role: "support" });
  await pause(instance, engineer);
  const actions = async (actor) =>
    (await listAuditLog(instance.db, actor, {}, { size: 50 })).rows.map(({ action }) => action).sort();
  expect(await actions(admin)).toEqual(["token.create", "user.invite", "work.pause"]);
  expect(await actions(engineer)).toEqual(["work.pause"]);
});
