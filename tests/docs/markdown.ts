import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../lib/core/package-root.ts";

const FENCED = /^ *```(\w*)\n(.*?)^ *```$/gms;

export const read = (page: string) => readFileSync(join(packageRoot(), page), "utf8");

export const withoutCode = (page: string) => read(page).replace(FENCED, "");

export function blocksOf(page: string, language: string): string[] {
  return [...read(page).matchAll(FENCED)].filter((match) => match[1] === language).map((match) => match[2]);
}
