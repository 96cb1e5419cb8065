import { expect, test } from "vitest";
import { makeResetLink } from "../../lib/auth/invitations.ts";
import {
  beginSecondFactor,
  confirmSecondFactor,
  removeSecondFactor,
  requireSecondFactor,
  signInWithCode,
} from "../../lib/auth/second-factor.ts";
import { actorForSession, followLink } from "../../lib/auth/sessions.ts";
import { endSessions } from "../../lib/auth/users.ts";
import { everythingStored } from "../support/dump.ts";
import { codeFor } from "../support/totp.ts";
import { admin, audit, cookiesOf, password, secretOf, session, withUsers } from "./signing-in.ts";

const user = { name: "support@example.com", role: "support" } as const;

async function enrol(instance, headers) {
  const { uri, backupCodes } = await beginSecondFactor(instance, user, password, headers);
  const key = new URL(uri).searchParams.get("secret");
  return { key, backupCodes, cookies: cookiesOf(await confirmSecondFactor(instance, user, codeFor(key), headers)) };
}

async function withSecondFactor() {
  const system = await withUsers("support");
  const { instance } = system;
  const enrolled = await enrol(instance, await session(instance, user.name));
  const enter = async (code, waiting?) =>
    actorForSession(
      instance,
      cookiesOf(await signInWithCode(instance, code, waiting ?? (await session(instance, user.name)))),
    );
  return { system, instance, enter, ...enrolled };
}

test("a password alone is not enough, and each code or backup code signs in once", async () => {
  const { system, instance, enter, key, backupCodes } = await withSecondFactor();
  expect(await actorForSession(instance, await session(instance, user.name))).toBeNull();
  await expect(enter(codeFor(key, 5))).rejects.toThrow("That code is wrong");
  const code = codeFor(key, 1);
  await expect(enter(code, new Headers())).rejects.toThrow("Start again with your password");
  expect(await enter(` ${code.slice(0, 3)} ${code.slice(3)}`)).toEqual(user);
  await expect(enter(code)).rejects.toThrow("has been used");
  expect(await enter(backupCodes[0])).toEqual(user);
  await expect(enter(backupCodes[0])).rejects.toThrow("unused backup code");
  const stored = await everythingStored(system.db);
  for (const secret of [key, backupCodes[1]]) expect(stored).not.toContain(secret);
  expect(await audit(system, "user.sign_in"), "the first sign-in, and the two with a code").toHaveLength(3);
});

test("wrong codes lock the factor, however often the password is given again", async () => {
  const { instance, enter, key } = await withSecondFactor();
  for (let round = 0; round < 3; round++) {
    const waiting = await session(instance, user.name);
    for (let guess = 0; guess < 4; guess++) await expect(enter(codeFor(key, 5), waiting)).rejects.toThrow(/wrong/);
  }
  await expect(enter(codeFor(key, 1))).rejects.toThrow("Too many wrong codes");
});

test("a reset link does not get round it, and an admin can remove it", async () => {
  const { instance, cookies } = await withSecondFactor();
  const secret = secretOf(await makeResetLink(instance, admin, user.name));
  const answer = await followLink(instance, secret, { email: "", password }, new Headers());
  expect([await actorForSession(instance, cookiesOf(answer)), await actorForSession(instance, cookies)]).toEqual([
    null,
    null,
  ]);
  await removeSecondFactor(instance, admin, user.name);
  expect(await actorForSession(instance, await session(instance, user.name))).toEqual(user);
});

test("once it is required, a session without one can only set one up, which ends the others", async () => {
  const { instance } = await withUsers("support");
  const [here, elsewhere] = [await session(instance, user.name), await session(instance, user.name)];
  await requireSecondFactor(instance, admin, true);
  expect(await actorForSession(instance, here)).toBeNull();
  await expect(beginSecondFactor(instance, user, "not the password", here)).rejects.toThrow("password is wrong");
  const { cookies } = await enrol(instance, here);
  expect([await actorForSession(instance, cookies), await actorForSession(instance, elsewhere)]).toEqual([user, null]);
});

test("an admin ends someone's sessions, and a sign-in that waits for its code", async () => {
  const { instance, enter, key, cookies } = await withSecondFactor();
  const waiting = await session(instance, user.name);
  expect(await endSessions(instance, admin, " Support@example.com")).toBe(1);
  expect(await actorForSession(instance, cookies)).toBeNull();
  await expect(enter(codeFor(key, 1), waiting)).rejects.toThrow("Start again");
});
