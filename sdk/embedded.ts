import { HookledgerError } from "../lib/core/errors.ts";

type Embedded = typeof import("../lib/core/db/embedded.ts");

/** Hidden from a team's bundler, which would copy PGlite into every deployment, and part it from its files. */
const ENTRY = ["hookledger", "embedded"].join("/");

/** What `#embedded` names in the build that a team's app imports. */
export const startEmbeddedDatabase: Embedded["startEmbeddedDatabase"] = async (...args) => {
  const embedded: Embedded = await import(/* webpackIgnore: true */ /* @vite-ignore */ ENTRY).catch((cause) => {
    throw new HookledgerError(
      "invalid_settings",
      "DATABASE_URL: set it. The embedded database is not part of a deployed app.",
      { cause, permanent: true },
    );
  });
  return embedded.startEmbeddedDatabase(...args);
};
