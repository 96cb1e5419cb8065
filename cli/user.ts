import { text } from "node:stream/consumers";
import { makeSignInLink, SIGN_IN_LINK_MINUTES } from "../lib/auth/invitations.ts";
import { issuedInWords } from "../lib/auth/issued.ts";
import { type AddedUser, addUser } from "../lib/auth/users.ts";
import { refuseInput } from "../lib/core/input.ts";
import { consoleAddress } from "../lib/core/settings/address.ts";
import { commandActor } from "./environment.ts";
import { withDatabase } from "./with-database.ts";

function* outcome({ email, role, existed, hadSecondFactor, ended }: AddedUser, dryRun?: boolean): Generator<string> {
  if (!existed) yield `${dryRun ? "Would add" : "Added"} ${email} with the ${role} role.`;
  else if (dryRun) yield `${email} is a user already, and would get this password and the ${role} role.`;
  else yield `${email} was a user already, and now has this password and the ${role} role.`;
  if (hadSecondFactor) yield `Their second factor ${dryRun ? "would be" : "was"} removed.`;
  const stopped = issuedInWords(ended);
  if (stopped) yield `This ${dryRun ? "would stop" : "stopped"} ${stopped}.`;
}

export async function userAdd(email: string, { role, dryRun }: { role: string; dryRun?: boolean }): Promise<void> {
  if (process.stdin.isTTY) refuseInput("Pipe the password in, so that it is not shown: … | hookledger user add …");
  // `echo` ends it with a line break, and PowerShell may begin it with a byte order mark.
  const password = (await text(process.stdin)).replace(/^\uFEFF|\r?\n$/g, "");
  await withDatabase(async (db, { signIn }) => {
    if (!signIn.passwords)
      refuseInput("HOOKLEDGER_PASSWORDS is off, so a password is of no use. Run `hookledger user link`.");
    const user = await addUser(db, commandActor(), { email, role, password, dryRun });
    for (const line of outcome(user, dryRun)) console.log(line);
  });
}

export function userLink(email: string, { role }: { role?: string }): Promise<void> {
  return withDatabase(async (db, { server }) => {
    const path = await makeSignInLink(db, commandActor(), email, role);
    console.error(
      `This link signs in once, within ${SIGN_IN_LINK_MINUTES} minutes, with no password, code or provider:`,
    );
    console.log(consoleAddress(server) + path);
  });
}
