import { text } from "node:stream/consumers";
import { addUser } from "../lib/auth/users.ts";
import { refuseInput } from "../lib/core/input.ts";
import { commandActor } from "./environment.ts";
import { withDatabase } from "./with-database.ts";

export async function userAdd(email: string, options: { role: string }): Promise<void> {
  if (process.stdin.isTTY) refuseInput("Pipe the password in, so that it is not shown: … | hookledger user add …");
  // `echo` ends it with a line break, and PowerShell may begin it with a byte order mark.
  const password = (await text(process.stdin)).replace(/^\uFEFF|\r?\n$/g, "");
  const user = await withDatabase((db) => addUser(db, commandActor(), { email, role: options.role, password }));
  console.log(
    user.existed
      ? `${user.email} was a user already, and now has this password and the ${user.role} role.`
      : `Added ${user.email} with the ${user.role} role.`,
  );
}
