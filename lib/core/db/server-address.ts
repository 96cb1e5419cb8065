import { readFileSync } from "node:fs";
import type pg from "pg";

export type ServerAddress = Pick<pg.ClientConfig, "connectionString" | "ssl">;

/** How the driver reaches a server. With `ca`, it is over TLS, and that authority alone is trusted. */
export function serverAddress(url: string, ca?: string): ServerAddress {
  if (!ca) return { connectionString: url };
  // The driver lets any of these parameters replace the whole of its `ssl` option.
  const rest = new URL(url);
  const [mode, cert, key] = ["sslmode", "sslcert", "sslkey", "sslrootcert", "ssl"].map((name) => {
    const value = rest.searchParams.get(name);
    rest.searchParams.delete(name);
    return value;
  });
  const ssl = {
    ca,
    ...(cert && key && { cert: readFileSync(cert), key: readFileSync(key) }),
    ...(mode === "verify-ca" && { checkServerIdentity: () => undefined }),
  };
  return { connectionString: rest.href, ssl };
}
