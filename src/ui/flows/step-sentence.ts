import type { Condition, FlowPoint, FlowStep, Selector, StepOf } from "../../core/flow.ts";
import { listText } from "../text/list-text.ts";
import { tf } from "./text.ts";

/** A step in plain words. `flowAppId` is the app that a step means when it names none. */
export function stepSentence(step: FlowStep, flowAppId: string | null): string {
  switch (step.command) {
    case "launchApp":
    case "stopApp":
    case "clearState": {
      const app = step.appId ?? flowAppId ?? tf("say.theApp");
      const clears = step.command === "launchApp" && step.clearState;
      return tf(clears ? "say.launchCleared" : `say.${step.command}`, { app });
    }
    case "runFlow": {
      const run = step.file === undefined ? tf("say.group") : tf("say.runFlow", { name: step.file });
      return step.when ? tf("say.if", { step: run, condition: conditionText(step.when) }) : run;
    }
    case "repeat": {
      const repeat = repeatText(step);
      return step.while ? tf("say.while", { step: repeat, condition: conditionText(step.while) }) : repeat;
    }
    case "takeScreenshot":
      return tf("say.takeScreenshot", { name: step.path });
    case "extendedWaitUntil":
      return tf("say.waitUntil", { condition: conditionText(step.until) });
    case "assertVisible":
      return tf("say.check", { condition: conditionText({ visible: step.selector }) });
    case "assertNotVisible":
      return tf("say.check", { condition: conditionText({ notVisible: step.selector }) });
    case "tapOn":
    case "doubleTapOn":
    case "longPressOn": {
      const { selector, point } = step;
      const parts = [selector && selectorText(selector), point && tf("say.at", { point: pointText(point) })];
      return tf(`say.${step.command}`, { target: parts.filter(Boolean).join(" ") });
    }
    case "inputText":
      return tf(step.replace ? "say.replace" : "say.type", { text: step.text });
    case "eraseText":
      return step.count === undefined ? tf("say.erase") : tf("say.eraseCount", { count: step.count });
    case "pressKey":
      return tf("say.pressKey", { key: step.key.replaceAll("_", " ") });
    case "waitForAnimationToEnd":
    case "back":
    case "hideKeyboard":
    case "scroll":
      return tf(`say.${step.command}`);
    case "scrollUntilVisible":
      return tf("say.scrollUntil", {
        direction: tf(`say.${step.direction ?? "down"}`),
        condition: conditionText({ visible: step.selector }),
      });
    case "swipe":
      return swipeText(step);
    case "openLink":
      return tf("say.openLink", { link: step.link ?? step.id ?? "" });
    case "askModel":
      return tf("say.askModel", { goal: step.goal });
    case "askPerson":
      return tf("say.askPerson", { message: step.message });
  }
}

function repeatText({ times }: StepOf<"repeat">): string {
  if (times === undefined) return tf("say.repeat");
  return times === 1 ? tf("say.repeatOnce") : tf("say.repeatTimes", { times });
}

function swipeText({ start, end, from, direction: side = "up" }: StepOf<"swipe">): string {
  if (start && end) return tf("say.swipeBetween", { start: pointText(start), end: pointText(end) });
  const direction = tf(`say.${side}`);
  return from
    ? tf("say.swipeFrom", { direction, target: selectorText(from) })
    : tf("say.swipe", { direction });
}

function conditionText({ visible, notVisible }: Condition): string {
  const first = visible && tf("say.visible", { target: selectorText(visible) });
  const second = notVisible && tf("say.notVisible", { target: selectorText(notVisible) });
  return first && second ? tf("say.both", { first, second }) : (first ?? second ?? "");
}

function selectorText(selector: Selector): string {
  const { text, id, index } = selector;
  const [subject = tf("say.anyElement"), ...details] = [
    ...(text === undefined ? [] : [tf("say.text", { text: unescaped(text) })]),
    ...(id === undefined ? [] : [tf("say.id", { id: unescaped(id) })]),
  ];
  if (index !== undefined) details.push(tf("say.index", { index }));
  for (const name of ["enabled", "checked", "focused", "selected"] as const) {
    const state = tf(`say.${name}`);
    if (selector[name] !== undefined) details.push(selector[name] ? state : tf("say.not", { state }));
  }
  return details.length > 0 ? `${subject} (${listText(details)})` : subject;
}

/** A recorded label has a backslash before each character that a regular expression would read otherwise. */
function unescaped(pattern: string): string {
  return pattern.replace(/\\(\W)/g, "$1");
}

function pointText({ x, y, unit }: FlowPoint): string {
  return unit === "percent" ? `(${x}%, ${y}%)` : `(${x}, ${y})`;
}
