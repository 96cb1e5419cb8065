import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { loadEnvFile } from "../../lib/core/settings/env-file.ts";

const CLEAN = "STRIPE_WEBHOOK_SECRET=whsec_a=,whsec_b\nHOOKLEDGER_DATA_DIR=C:\\new\\Zoë\n";
const VALUES = { STRIPE_WEBHOOK_SECRET: "whsec_a=,whsec_b", HOOKLEDGER_DATA_DIR: "C:\\new\\Zoë" };
const windows = `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`;

function load(content: string | Buffer, environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hookledger-env-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, ".env"), content);
  loadEnvFile(folder, environment);
  return environment;
}

it.each([
  ["clean", CLEAN],
  ["with a byte order mark and CRLF", windows],
  ["as UTF-16, little-endian", Buffer.from(windows, "utf16le")],
  ["as UTF-16, big-endian", Buffer.from(windows, "utf16le").swap16()],
  ["with no last newline", CLEAN.trimEnd()],
  ["with export and quotes", CLEAN.replace(/^(\w+)=(.*)$/gm, "export $1='$2'")],
  ["with spaces and comments", CLEAN.replace(/^(\w+)=(.*)$/gm, "# about it\n  $1 = $2  # why")],
])("reads a file saved %s", (_name, content) => {
  expect(load(content)).toEqual(VALUES);
});

it("leaves a variable that is already set", () => {
  expect(load(CLEAN, { HOOKLEDGER_DATA_DIR: "here" })).toEqual({ ...VALUES, HOOKLEDGER_DATA_DIR: "here" });
});
