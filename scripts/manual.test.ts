import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pages = [
  ...readdirSync("."),
  ...readdirSync("docs", { recursive: true, encoding: "utf8" }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith(".md"));

const read = (path: string) => readFileSync(path, "utf8");
const proseOf = (page: string) => read(page).replace(/^```.*?^```/gms, "");
const captures = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found]) => found!);

/** The anchors that GitHub gives the page's headings. */
const anchorsOf = (page: string) =>
  captures(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

test.each(pages)("the links, anchors and source paths in %s resolve", (page) => {
  const links = captures(proseOf(page), /\]\((?!https?:)([^)\s]+)\)/g);
  const paths = captures(read(page), /(?<![\w./-])((?:src|e2e|scripts|workers|examples)\/[\w./-]*\w)/g);
  expect([
    ...links.filter((link) => !resolves(page, link)),
    ...paths.filter((path) => !existsSync(path)),
  ]).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const readme = read("README.md");
  expect(pages.filter((page) => page.startsWith("docs/") && !readme.includes(`](${page})`))).toEqual([]);
});

test("each guarantee names a source file and a test that exists", () => {
  const rows = captures(read("docs/reference/guarantees.md"), /^(\|.*)$/gm).slice(2);
  expect(rows).not.toEqual([]);
  const unproven = rows.filter((row) => {
    const [, file, title] = /\| `src\/\S+` +\| `(\S+\.(?:test|spec)\.ts)`: (".+") +\|$/.exec(row) ?? [];
    return !(file && title && existsSync(file) && read(file).replace(/\(\s+/g, "(").includes(`(${title},`));
  });
  expect(unproven.map((row) => row.replace(/ +/g, " "))).toEqual([]);
});
