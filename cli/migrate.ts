import { withDatabase } from "./with-database.ts";

export function migrate(): Promise<void> {
  return withDatabase(async () => console.log("The database is up to date."), "migrate");
}
