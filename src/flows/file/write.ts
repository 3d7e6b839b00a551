import { Document, Scalar, visit, type ToStringOptions } from "yaml";
import type {
  Condition,
  FlowDocument,
  FlowParameter,
  FlowPoint,
  FlowStep,
  FlowText,
  Selector,
} from "../../core/flow.ts";
import { spellKey } from "../syntax/key-names.ts";
import { namesUsed } from "./parameters.ts";

type Fields = Record<string, unknown>;

const layout: ToStringOptions = {
  lineWidth: 0,
  doubleQuotedAsJSON: true,
  flowCollectionPadding: false,
  directives: false,
};

/** YAML takes these for line breaks, or does not allow them in a file. */
const unprintable = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

export function writeFlow(flow: FlowDocument): string {
  const declared = parametersToDeclare(flow);
  const env = declared
    .filter(({ secret }) => !secret)
    .map((parameter) => [parameter.name, envValue(parameter)] as const);
  const secrets = declared.filter(({ secret }) => secret).map(({ name }) => name);
  const header = defined({
    appId: flow.appId ?? undefined,
    name: flow.name ?? undefined,
    env: env.length > 0 ? Object.fromEntries(env) : undefined,
    secrets: secrets.length > 0 ? secrets : undefined,
  });
  const steps = writeSteps(flow.steps);
  return Object.keys(header).length > 0 ? `${print(toDocument(header))}---\n${steps}` : steps;
}

export function writeSteps(steps: FlowStep[]): string {
  return print(toDocument(steps.map(spellStep)));
}

/** Maestro refuses an entry with no value, so one without a default stands for itself. */
export function envValue({ name, fallback }: FlowParameter): FlowText {
  return fallback ?? `\${${name}}`;
}

/** Quotes what YAML 1.1, which Maestro reads, would take for a number or a flag. */
function toDocument(value: unknown): Document {
  const document = new Document(value, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value !== "string") return;
      if (/[\p{Cc}\p{Cs}]|^\s|\s$/u.test(node.value)) node.type = "QUOTE_DOUBLE";
    },
  });
  return document;
}

/** Text for a document that was read, where every scalar is text and so none would be quoted. */
export function toNode(text: string): Scalar {
  const node = new Scalar(text);
  if (print(toDocument(text)) !== `${text}\n`) node.type = "QUOTE_DOUBLE";
  return node;
}

export function print(document: Document): string {
  visit(document, {
    Scalar(_key, node) {
      // An escape counts only between double quotes.
      if (String(node.value).search(unprintable) !== -1) node.type = "QUOTE_DOUBLE";
    },
  });
  return document
    .toString(layout)
    .replace(unprintable, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Leaves out the last ones for as long as reading the steps gives them back in the same order. */
function parametersToDeclare(flow: FlowDocument): FlowParameter[] {
  const used = namesUsed(flow);
  let next = used.length;
  const last = flow.parameters.findLastIndex(({ name, fallback, secret }) => {
    const position = used.indexOf(name);
    if (secret || fallback !== null || position === -1 || position > next) return true;
    next = position;
    return false;
  });
  return flow.parameters.slice(0, last + 1);
}

function spellStep(step: FlowStep): unknown {
  const [own, short] = optionsOf(step);
  const { commands, ...rest } = own;
  const options = defined({ ...rest, label: step.label, optional: step.optional, commands });
  return Object.keys(options).length === 0 ? step.command : { [step.command]: shortest(options, short) };
}

/** The step's options under Maestro's names, and the one that may stand alone. */
function optionsOf(step: FlowStep): [options: Fields, short?: string] {
  switch (step.command) {
    case "launchApp":
      return [{ appId: step.appId, clearState: step.clearState, stopApp: step.stopApp }, "appId"];
    case "stopApp":
    case "clearState":
      return [{ appId: step.appId }, "appId"];
    case "tapOn":
    case "doubleTapOn":
    case "longPressOn":
      return [{ ...step.selector, point: spellPoint(step.point), delay: step.delay }, "text"];
    case "assertVisible":
    case "assertNotVisible":
      return [{ ...step.selector }, "text"];
    case "inputText":
      return [{ text: step.text, replace: step.replace, passwordField: step.passwordField }, "text"];
    case "eraseText":
      return [{ charactersToErase: step.count }, "charactersToErase"];
    case "pressKey":
      return [{ key: spellKey(step.key) }, "key"];
    case "back":
    case "hideKeyboard":
    case "scroll":
      return [{}];
    case "scrollUntilVisible":
      return [
        {
          element: spellSelector(step.selector),
          direction: step.direction?.toUpperCase(),
          timeout: step.timeout,
        },
      ];
    case "swipe": {
      const { from, direction, start, end, duration } = step;
      return [
        {
          from: spellSelector(from),
          direction: direction?.toUpperCase(),
          start: spellPoint(start),
          end: spellPoint(end),
          duration,
        },
      ];
    }
    case "openLink":
      return [{ link: step.link, id: step.id, params: step.params }, "link"];
    case "extendedWaitUntil":
      return [{ ...spellCondition(step.until), timeout: step.timeout }];
    case "waitForAnimationToEnd":
      return [{ timeout: step.timeout }];
    case "takeScreenshot":
      return [{ path: step.path }, "path"];
    case "repeat":
      return [
        { times: step.times, while: spellCondition(step.while), commands: step.commands.map(spellStep) },
      ];
    case "runFlow":
      return [
        {
          file: step.file,
          when: spellCondition(step.when),
          env: step.env,
          commands: step.commands?.map(spellStep),
        },
        "file",
      ];
    case "askModel":
      return [{ goal: step.goal }, "goal"];
    case "askPerson":
      return [{ message: step.message }, "message"];
  }
}

function spellSelector(selector: Selector | undefined): unknown {
  return selector && shortest({ ...selector }, "text");
}

function spellCondition({ visible, notVisible }: Condition = {}): Fields | undefined {
  if (!visible && !notVisible) return undefined;
  return defined({ visible: spellSelector(visible), notVisible: spellSelector(notVisible) });
}

function spellPoint(point: FlowPoint | undefined): string | undefined {
  const unit = point?.unit === "percent" ? "%" : "";
  return point && `${point.x}${unit},${point.y}${unit}`;
}

function shortest(options: Fields, short: string | undefined): unknown {
  const [only, other] = Object.keys(options);
  return only !== undefined && only === short && other === undefined ? options[only] : options;
}

function defined(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
