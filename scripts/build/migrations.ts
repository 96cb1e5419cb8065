import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A bundled app has no folder of migrations, so they become code. Every start needs the names, and few the SQL. */
export function embedMigrations(from: string, to: string): void {
  const names = readdirSync(from, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
    .sort();
  const scripts = Object.fromEntries(
    names.map((name) => [name, readFileSync(join(from, name, "migration.sql"), "utf8")]),
  );
  writeFileSync(join(to, "migration-names.ts"), `export const MIGRATION_NAMES: string[] = ${JSON.stringify(names)};\n`);
  writeFileSync(
    join(to, "migrations.ts"),
    `export const MIGRATIONS: Record<string, string> = ${JSON.stringify(scripts)};\n`,
  );
}
