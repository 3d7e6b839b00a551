import { expect, test } from "vitest";
import { outlineOf } from "../file/outline.ts";
import { writeSteps } from "../file/write.ts";
import { flowCommands } from "./table.ts";

test("no command is defined twice", () => {
  const names = flowCommands.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});

test.each(flowCommands.filter(({ template }) => template))(
  "the editor is offered a template for $name, which reads and prints as that command",
  ({ name, template }) => {
    const { steps, templates } = outlineOf(`appId: a.b\n---\n${template!.yaml}`);
    expect(templates).toContainEqual(template);
    expect(steps.map(({ command }) => command)).toEqual([name]);
    expect(writeSteps(steps)).toBe(`${template!.yaml}\n`);
  },
);

test("a step inside a block is described too, under its path", () => {
  const { details } = outlineOf("- repeat:\n    times: 1\n    commands:\n      - eraseText: 3\n");
  expect(details["0"]!.description).toEqual({ key: "say.repeatOnce", params: {} });
  expect(details["0.0"]!.description).toEqual({ key: "say.eraseCount", params: { count: 3 } });
});
