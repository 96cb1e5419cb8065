import { X509Certificate } from "node:crypto";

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
