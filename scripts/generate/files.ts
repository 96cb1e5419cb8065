import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../lib/core/package-root.ts";
import type { Sdk } from "./sdk.ts";
import { tableSource } from "./table.ts";

export interface GeneratedFile {
  /** From the root of the repository. */
  path: string;
  text: string;
}

const TABLE = "lib/stripe/table/sdk.generated.ts";
const PAGE = "docs/object-types.md";
const MIGRATIONS = "prisma/migrations";

const read = (path: string): string => readFileSync(join(packageRoot(), path), "utf8");

/** The files that are behind the SDK, as they should be. Write each before asking for the next, which builds on it. */
export async function* outdatedFiles(sdk: Sdk): AsyncGenerator<GeneratedFile> {
  const table = tableSource(sdk);
  if (table !== read(TABLE)) yield { path: TABLE, text: table };

  // These import the table, so they are loaded once it is written.
  const [{ viewStatements }, { withTypeTables }] = await Promise.all([import("./views.ts"), import("./page.ts")]);
  const names = readdirSync(join(packageRoot(), MIGRATIONS))
    .filter((name) => /^\d{4}_/.test(name))
    .sort();
  const statements = viewStatements(sdk, names.map((name) => read(`${MIGRATIONS}/${name}/migration.sql`)).join("\n"));
  if (statements.length > 0) {
    const number = String(Number(names.at(-1)?.slice(0, 4)) + 1).padStart(4, "0");
    const text = `-- Written by \`npm run generate\` from the Stripe SDK.\n\n${statements.join("\n\n")}\n`;
    yield { path: `${MIGRATIONS}/${number}_views/migration.sql`, text };
  }

  const page = withTypeTables(read(PAGE));
  if (page !== read(PAGE)) yield { path: PAGE, text: page };
}
