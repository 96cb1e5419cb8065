import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { read, withoutCode } from "./markdown.ts";

const manual = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
const pages = ["README.md", "CHANGELOG.md", "examples/next-app/README.md", ...manual];

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page: string): string[] {
  return [...withoutCode(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page: string): { file: string; anchor?: string }[] {
  return [...withoutCode(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));
}

test.each(pages)("every link in %s leads to a file, and to a heading in it", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the README links to every page of the manual", () => {
  expect(linksOf("README.md").map(({ file }) => file)).toEqual(expect.arrayContaining(manual));
});

test("every test file that the manual names exists", () => {
  const named = manual.flatMap((page) => [...read(page).matchAll(/`(tests\/[\w./-]+)`/g)].map(([, path]) => path));
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((path) => !existsSync(path))).toEqual([]);
});
