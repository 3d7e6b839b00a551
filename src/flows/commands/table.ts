import type { FlowStep } from "../../core/flow.ts";
import { appCommands } from "./app.ts";
import { assertCommands } from "./assert.ts";
import { controlCommands } from "./control.ts";
import type { FlowCommandDefinition } from "./define.ts";
import { textCommands } from "./text.ts";
import { touchCommands } from "./touch.ts";

/** Every flow command, in the order of the editor's menu. */
export const flowCommands = [
  ...touchCommands,
  ...textCommands,
  ...assertCommands,
  ...appCommands,
  ...controlCommands,
];

const byName = Object.fromEntries(flowCommands.map((command) => [command.name, command])) as Record<
  (typeof flowCommands)[number]["name"],
  FlowCommandDefinition
>;

/** This does not compile while a command of `FlowCommand` has no definition. */
export function commandOf(step: FlowStep): FlowCommandDefinition {
  return byName[step.command];
}

export function commandNamed(name: string): FlowCommandDefinition | undefined {
  return flowCommands.find((command) => command.name === name);
}
