import { readFileSync } from "node:fs";
import { format } from "oxfmt";
import ts from "typescript";
import type * as v from "valibot";
import { expect, test } from "vitest";
import { apiTypes, isForScripts, programOf } from "../../../scripts/api-types.ts";
import { actionTable, fieldList } from "../../core/actions.ts";
import { errorCodes } from "../../core/messages/error-codes.ts";
import { settingsTable } from "../../core/settings.ts";
import { commands } from "./commands.ts";
import { toolsOf } from "../tools/tools.ts";

const tools = toolsOf(commands);
const published = Object.entries(commands)
  .filter(([, { personOnly }]) => !personOnly)
  .map(([name, { schema, description }]) => ({ name, schema, description }));

const code = (text: string | number) => `\`${text}\``;
const hints = { reads: "Read-only", manages: "", acts: "Consequential" };
const fields = (entries: v.ObjectEntries) =>
  fieldList(entries)
    .filter((field) => isForScripts(field.replace("?", "")))
    .map(code)
    .join(", ");

function argumentsOf(schema: object): string {
  if ("entries" in schema) return fields(schema.entries as v.ObjectEntries);
  const { options } = schema as { options: { entries: { kind: { literal: string } } & v.ObjectEntries }[] };
  return options
    .map(({ entries: { kind, ...rest } }) =>
      [code(`kind: "${kind.literal}"`), fields(rest)].filter(Boolean).join(", "),
    )
    .join("; or ");
}

function table(title: string, head: string[], rows: string[][]) {
  return [
    `## ${title}\n`,
    ...[head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`),
  ].join("\n");
}

test("the manual's tables are those of the code", async () => {
  const recoveries = [...new Set(Object.values(errorCodes))];
  const sections = [
    "# API reference",
    "Made from the tables in the code, by `npx vitest run reference --update`. A name that ends in `?` is optional.\n[Scripts and agents](../use/scripts-and-agents.md) explains the values and the tools.",
    table(
      "Commands",
      ["Command", "Arguments", "What it does"],
      published.map(({ name, schema, description }) => [code(name), argumentsOf(schema), description]),
    ),
    table(
      "WebMCP tools",
      ["Tool", "Arguments", "Hint"],
      tools.map(({ name, schema, effect }) => [code(name), argumentsOf(schema), hints[effect]]),
    ),
    table(
      "Actions",
      ["`action`", "Fields", "What it does"],
      actionTable.map((each) => [code(each.name), fields(each.fields), each.description]),
    ),
    table(
      "Settings",
      ["Setting", "Default", "Range", "In a script's `limits`"],
      Object.entries(settingsTable).map(([name, setting]) => [
        code(name),
        code(setting.default),
        "options" in setting ? setting.options.map(code).join(", ") : `${setting.min} to ${setting.max}`,
        "safer" in setting
          ? `Only ${setting.safer}`
          : "guarded" in setting
            ? "No"
            : name === "uncheckedTargets"
              ? "Only `ask` has effect"
              : "Yes",
      ]),
    ),
    table(
      "Error codes",
      ["`recovery`", "`code`"],
      recoveries.map((recovery) => [
        code(recovery),
        Object.entries(errorCodes)
          .flatMap(([name, each]) => (each === recovery ? [code(name)] : []))
          .join(", "),
      ]),
    ),
  ];
  await expectFile("docs/reference/api.md", sections.join("\n\n"));
});

test("the published types are those of the table", async () => {
  await expectFile("tapline.d.ts", apiTypes(published));
});

test("the published types stand alone, and the example compiles against them", () => {
  const example = programOf("examples/tsconfig.json");
  const types = example.getRootFileNames().filter((name) => name.endsWith("tapline.d.ts"));
  const alone = ts.createProgram(types, { strict: true, types: [], skipDefaultLibCheck: true });
  expect(alone.getSourceFiles().filter((file) => !alone.isSourceFileDefaultLibrary(file))).toHaveLength(1);
  const problems = [alone, example].flatMap((program) => ts.getPreEmitDiagnostics(program));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
});

test("the skill names only commands, actions, fields and codes that exist", () => {
  const skill = readFileSync("SKILL.md", "utf8");
  const named = (pattern: RegExp) => new Set(Array.from(skill.matchAll(pattern), ([, name]) => name!));
  expect(skill).toMatch(/^---\nname: tapline\ndescription: .+\n---\n/);

  const called = named(/call\("(\w+)"/g);
  expect([...called]).toEqual(expect.arrayContaining(["connect", "open_session", "observe", "act"]));
  expect(published.map(({ name }) => name)).toEqual(expect.arrayContaining([...called]));
  expect(actionTable.map(({ name }) => name)).toEqual(expect.arrayContaining([...named(/action: "(\w+)"/g)]));
  // The types hold every name that a script can meet. Their comments do not count.
  const words = readFileSync("tapline.d.ts", "utf8")
    .replace(/\/\*.*?\*\//gs, "")
    .match(/\w+/g);
  expect([...named(/`(\w+)`/g)].filter((word) => !words?.includes(word))).toEqual([]);
  expect(Object.values(errorCodes).filter((recovery) => !skill.includes(`| \`${recovery}\``))).toEqual([]);
});

async function expectFile(filepath: string, text: string) {
  const { code } = await format(filepath, text, JSON.parse(readFileSync(".oxfmtrc.json", "utf8")));
  await expect(code).toMatchFileSnapshot(`../../../${filepath}`);
}
