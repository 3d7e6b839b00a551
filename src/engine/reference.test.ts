import { format, resolveConfig } from "prettier";
import type * as v from "valibot";
import { expect, test } from "vitest";
import { actionTable, fieldList } from "../core/actions.ts";
import { errorCodes } from "../core/error-codes.ts";
import { settingsTable } from "../core/settings.ts";
import { commands } from "./commands.ts";

const code = (text: string | number) => `\`${text}\``;
const fields = (entries: v.ObjectEntries) => fieldList(entries).map(code).join(", ");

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
    "# Reference",
    "Made from the tables in the code, by `npx vitest run reference --update`. A name that ends in `?` is optional.\n[Scripting](scripting.md) explains the values.",
    table(
      "Commands",
      ["Command", "Arguments", "What it does"],
      Object.entries(commands)
        .filter(([, { personOnly }]) => !personOnly)
        .map(([name, { schema, description }]) => [code(name), argumentsOf(schema), description]),
    ),
    table(
      "Actions",
      ["`action`", "Fields", "What it does"],
      actionTable.map((each) => [code(each.name), fields(each.fields), each.description]),
    ),
    table(
      "Settings",
      ["Setting", "Default", "Range"],
      Object.entries(settingsTable).map(([name, setting]) => [
        code(name),
        code(setting.default),
        "options" in setting ? setting.options.map(code).join(", ") : `${setting.min} to ${setting.max}`,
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
  const page = await format(sections.join("\n\n"), {
    ...(await resolveConfig("docs/reference.md")),
    parser: "markdown",
  });
  await expect(page).toMatchFileSnapshot("../../docs/reference.md");
});
