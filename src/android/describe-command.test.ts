import fc from "fast-check";
import { expect, test } from "vitest";
import { clearDataCommand, startIntentCommand } from "./activity-manager.ts";
import { describeCommand } from "./describe-command.ts";
import { broadcastTextCommands } from "./input/broadcast-text.ts";
import { keyEventsCommands, textCommands } from "./input/input.ts";
import { displaysCommand } from "./windows.ts";

test("the program, verbs and flags stay, and every other argument goes", () => {
  const commands = [
    displaysCommand,
    startIntentCommand({ url: "shop:item?for=ann", package: "a.shop" }),
    clearDataCommand("a.shop", 10),
    ...broadcastTextCommands("密码"),
    ...keyEventsCommands([8, 9, 10, 11]),
  ];
  expect(commands.map(describeCommand)).toEqual([
    "dumpsys window displays",
    "am start -a … -d … -p …",
    "pm clear --user …",
    "am broadcast -a … -p … --es …",
    "input keyevent …",
  ]);
});

test("typed text is hidden even when it looks like a verb or a flag", () => {
  const texts = fc.oneof(
    fc.constantFrom("tap", "text", "start", "-p", "--user"),
    fc.string({ minLength: 1 }),
  );
  fc.assert(
    fc.property(texts, (text) => {
      for (const command of textCommands(text)) expect(describeCommand(command)).toBe("input text …");
    }),
  );
});

test("a command that the tables do not list keeps only its program", () => {
  expect(describeCommand({ argv: ["content", "query", "--uri", "sms"] })).toBe("content …");
});
