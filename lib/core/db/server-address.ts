import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import type pg from "pg";

const CERTIFICATE = /-----BEGIN CERTIFICATE-----(.*?)-----END CERTIFICATE-----/gs;

/**
 * The certificates in a variable, as PEM, or undefined if one is damaged or there is none. A host's settings page may
 * have turned the line breaks into spaces or `\n`, and people get around that by encoding the whole file in base64.
 */
export function parseCertificates(text: string): string | undefined {
  const pem = text.includes("BEGIN CERTIFICATE") ? text : Buffer.from(text, "base64").toString();
  try {
    const bodies = [...pem.matchAll(CERTIFICATE)].map(([, body = ""]) => body.replace(/\\+[rn]|\s/g, ""));
    return bodies.map((body) => new X509Certificate(Buffer.from(body, "base64")).toString()).join("") || undefined;
  } catch {
    return undefined;
  }
}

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
