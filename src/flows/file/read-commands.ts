import { createError } from "../../core/messages/errors.ts";
import type { Direction, FlowCommand, FlowStep, FlowText } from "../../core/flow.ts";
import { keyNames } from "../../core/keys.ts";
import { keysByName, spellKey } from "../syntax/key-names.ts";
import type { Entry } from "../syntax/parse.ts";
import {
  commonOptions as common,
  conditionOptions,
  readCondition,
  readTarget,
  selectorOptions,
  toCondition,
} from "../syntax/read-selector.ts";
import {
  entriesOf,
  flag,
  flowText,
  incomplete,
  numberOrParameter,
  oneOf,
  parameterName,
  plainText,
  point,
  readOptions,
  required,
  wholeNumber,
  type Reader,
} from "../syntax/values.ts";

type CommandReader = (entry: Entry, commands: Reader<FlowStep[]>) => FlowStep;

const timeout = wholeNumber(0, 3_600_000);
const direction = oneOf<Direction>({ UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right" });
const key = oneOf(keysByName, keyNames.map(spellKey));

export const commandReaders: Record<FlowCommand["command"], CommandReader> = {
  launchApp: (entry) => ({
    command: "launchApp",
    ...readOptions(entry, { appId: flowText, clearState: flag, stopApp: flag, ...common }, "appId"),
  }),
  stopApp: (entry) => ({
    command: "stopApp",
    ...readOptions(entry, { appId: flowText, ...common }, "appId"),
  }),
  clearState: (entry) => ({
    command: "clearState",
    ...readOptions(entry, { appId: flowText, ...common }, "appId"),
  }),
  tapOn: (entry) => readTap("tapOn", entry),
  doubleTapOn: (entry) => readTap("doubleTapOn", entry),
  longPressOn: (entry) => readTap("longPressOn", entry),
  inputText(entry) {
    const table = { text: flowText, replace: flag, passwordField: flag, ...common };
    const options = readOptions(entry, table, "text");
    return { command: "inputText", ...options, text: required(options.text, "text", entry) };
  },
  eraseText(entry) {
    const table = { charactersToErase: wholeNumber(0, 4096), ...common };
    const { charactersToErase: count, ...rest } = readOptions(entry, table, "charactersToErase");
    return { command: "eraseText", ...(count !== undefined && { count }), ...rest };
  },
  pressKey(entry) {
    const options = readOptions(entry, { key, ...common }, "key");
    return { command: "pressKey", ...options, key: required(options.key, "key", entry) };
  },
  back: (entry) => ({ command: "back", ...readOptions(entry, common) }),
  hideKeyboard: (entry) => ({ command: "hideKeyboard", ...readOptions(entry, common) }),
  scroll: (entry) => ({ command: "scroll", ...readOptions(entry, common) }),
  scrollUntilVisible(entry) {
    const { element, ...rest } = readOptions(entry, { element: readTarget, direction, timeout, ...common });
    const target = required(element, "element", entry);
    return { command: "scrollUntilVisible", selector: target.selector, ...target.common, ...rest };
  },
  swipe: readSwipe,
  openLink(entry) {
    const options = readOptions(entry, { link: flowText, id: plainText, params, ...common }, "link");
    refuseTogether(entry, options, "link", ["id", "params"]);
    if (options.link === undefined && options.id === undefined) throw incomplete(entry, ["link", "id"]);
    return { command: "openLink", ...options };
  },
  assertVisible: (entry) => readAssertion("assertVisible", entry),
  assertNotVisible: (entry) => readAssertion("assertNotVisible", entry),
  extendedWaitUntil(entry) {
    const { visible, notVisible, ...rest } = readOptions(entry, { ...conditionOptions, timeout, ...common });
    const until = toCondition(visible, notVisible);
    if (!until) throw incomplete(entry, ["visible", "notVisible"]);
    return { command: "extendedWaitUntil", until, ...visible?.common, ...notVisible?.common, ...rest };
  },
  waitForAnimationToEnd: (entry) => ({
    command: "waitForAnimationToEnd",
    ...readOptions(entry, { timeout, ...common }),
  }),
  takeScreenshot(entry) {
    const options = readOptions(entry, { path: flowText, ...common }, "path");
    return { command: "takeScreenshot", ...options, path: required(options.path, "path", entry) };
  },
  repeat(entry, commands) {
    const table = { times: numberOrParameter(0, 10_000), while: readCondition, commands, ...common };
    const { while: condition, ...rest } = readOptions(entry, table);
    if (rest.times === undefined && !condition) throw incomplete(entry, ["times", "while"]);
    return {
      command: "repeat",
      ...rest,
      ...(condition && { while: condition }),
      commands: required(rest.commands, "commands", entry),
    };
  },
  runFlow(entry, commands) {
    const table = { file: plainText, commands, env, when: readCondition, ...common };
    const { when, ...rest } = readOptions(entry, table, "file");
    refuseTogether(entry, rest, "file", ["commands"]);
    if (rest.file === undefined && !rest.commands) throw incomplete(entry, ["file", "commands"]);
    return { command: "runFlow", ...rest, ...(when && { when }) };
  },
  askModel(entry) {
    const options = readOptions(entry, { goal: flowText, ...common }, "goal");
    return { command: "askModel", ...options, goal: required(options.goal, "goal", entry) };
  },
  askPerson(entry) {
    const options = readOptions(entry, { message: flowText, ...common }, "message");
    return { command: "askPerson", ...options, message: required(options.message, "message", entry) };
  },
};

function readTap(command: "tapOn" | "doubleTapOn" | "longPressOn", entry: Entry): FlowStep {
  const table = {
    ...selectorOptions,
    point,
    ...(command === "doubleTapOn" && { delay: wholeNumber(40, 250) }),
    ...common,
  };
  const options = Object.entries(readOptions(entry, table, "text"));
  const selector = options.filter(([name]) => name in selectorOptions);
  const rest = Object.fromEntries(options.filter(([name]) => !(name in selectorOptions)));
  if (selector.length === 0 && !("point" in rest)) throw incomplete(entry, ["text", "id", "point"]);
  return { command, ...(selector.length > 0 && { selector: Object.fromEntries(selector) }), ...rest };
}

function readAssertion(command: "assertVisible" | "assertNotVisible", entry: Entry): FlowStep {
  const target = readTarget(entry);
  return { command, selector: target.selector, ...target.common };
}

function readSwipe(entry: Entry): FlowStep {
  const table = {
    direction,
    from: readTarget,
    start: point,
    end: point,
    duration: wholeNumber(20, 10_000),
    ...common,
  };
  const options = readOptions(entry, table);
  const { from, ...rest } = options;
  for (const name of ["start", "end"]) refuseTogether(entry, options, name, ["direction", "from"]);
  if (rest.start ?? rest.end) {
    required(rest.start, "start", entry);
    required(rest.end, "end", entry);
  } else required(rest.direction, "direction", entry);
  return { command: "swipe", ...(from && { from: from.selector, ...from.common }), ...rest };
}

function env(entry: Entry): Record<string, FlowText> {
  return Object.fromEntries(entriesOf(entry).map((item) => [parameterName(item), flowText(item)]));
}

function params(entry: Entry): Record<string, FlowText> {
  return Object.fromEntries(entriesOf(entry).map((item) => [item.name, flowText(item)]));
}

function refuseTogether({ line }: Entry, options: object, name: string, others: readonly string[]): void {
  const other = others.find((candidate) => candidate in options);
  if (name in options && other !== undefined) throw createError("flowFile.conflict", { line, name, other });
}
