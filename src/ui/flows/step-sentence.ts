import type { Condition, FlowPoint, FlowStep, Selector, StepOf } from "../../core/flow.ts";
import { listText } from "../i18n/list-text.ts";
import { t } from "../i18n/text.ts";

/** A step in plain words. `flowAppId` is the app that a step means when it names none. */
export function stepSentence(step: FlowStep, flowAppId: string | null): string {
  switch (step.command) {
    case "launchApp":
    case "stopApp":
    case "clearState": {
      const app = step.appId ?? flowAppId ?? t("say.theApp");
      const clears = step.command === "launchApp" && step.clearState;
      return t(clears ? "say.launchCleared" : `say.${step.command}`, { app });
    }
    case "runFlow": {
      const run = step.file === undefined ? t("say.group") : t("say.runFlow", { name: step.file });
      return step.when ? t("say.if", { step: run, condition: conditionText(step.when) }) : run;
    }
    case "repeat": {
      const repeat = repeatText(step);
      return step.while ? t("say.while", { step: repeat, condition: conditionText(step.while) }) : repeat;
    }
    case "takeScreenshot":
      return t("say.takeScreenshot", { name: step.path });
    case "extendedWaitUntil":
      return t("say.waitUntil", { condition: conditionText(step.until) });
    case "assertVisible":
      return t("say.check", { condition: conditionText({ visible: step.selector }) });
    case "assertNotVisible":
      return t("say.check", { condition: conditionText({ notVisible: step.selector }) });
    case "tapOn":
    case "doubleTapOn":
    case "longPressOn": {
      const { selector, point } = step;
      const parts = [selector && selectorText(selector), point && t("say.at", { point: pointText(point) })];
      return t(`say.${step.command}`, { target: parts.filter(Boolean).join(" ") });
    }
    case "inputText":
      return t(step.replace ? "say.replace" : "say.type", { text: step.text });
    case "eraseText":
      return step.count === undefined ? t("say.erase") : t("say.eraseCount", { count: step.count });
    case "pressKey":
      return t("say.pressKey", { key: step.key.replaceAll("_", " ") });
    case "waitForAnimationToEnd":
    case "back":
    case "hideKeyboard":
    case "scroll":
      return t(`say.${step.command}`);
    case "scrollUntilVisible":
      return t("say.scrollUntil", {
        direction: t(`say.${step.direction ?? "down"}`),
        condition: conditionText({ visible: step.selector }),
      });
    case "swipe":
      return swipeText(step);
    case "openLink":
      return t("say.openLink", { link: step.link ?? step.id ?? "" });
    case "askModel":
      return t("say.askModel", { goal: step.goal });
    case "askPerson":
      return t("say.askPerson", { message: step.message });
  }
}

function repeatText({ times }: StepOf<"repeat">): string {
  if (times === undefined) return t("say.repeat");
  return times === 1 ? t("say.repeatOnce") : t("say.repeatTimes", { times });
}

function swipeText({ start, end, from, direction: side = "up" }: StepOf<"swipe">): string {
  if (start && end) return t("say.swipeBetween", { start: pointText(start), end: pointText(end) });
  const direction = t(`say.${side}`);
  return from ? t("say.swipeFrom", { direction, target: selectorText(from) }) : t("say.swipe", { direction });
}

function conditionText({ visible, notVisible }: Condition): string {
  const first = visible && t("say.visible", { target: selectorText(visible) });
  const second = notVisible && t("say.notVisible", { target: selectorText(notVisible) });
  return first && second ? t("say.both", { first, second }) : (first ?? second ?? "");
}

function selectorText(selector: Selector): string {
  const { text, id, index } = selector;
  const [subject = t("say.anyElement"), ...details] = [
    ...(text === undefined ? [] : [t("say.text", { text: unescaped(text) })]),
    ...(id === undefined ? [] : [t("say.id", { id: unescaped(id) })]),
  ];
  if (index !== undefined) details.push(t("say.index", { index }));
  for (const name of ["enabled", "checked", "focused", "selected"] as const) {
    const state = t(`say.${name}`);
    if (selector[name] !== undefined) details.push(selector[name] ? state : t("say.not", { state }));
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
