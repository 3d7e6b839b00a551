import { labelOf, type TargetedAction } from "../../core/actions.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { t } from "./text.ts";
import { durationText } from "./time.ts";

export function actionText({
  action,
  rationale,
  replayed,
}: Pick<StepRecord, "action" | "rationale" | "replayed">): string {
  const target = labelOf(action) ?? rationale.target ?? replayed?.label;
  switch (action.action) {
    case "tap":
    case "double_tap":
    case "long_press":
      return t(`action.${action.action}`, {
        target: target ? t("action.named", { target }) : placeText(action),
      });
    case "scroll":
      return t(`action.scroll.${action.direction}`);
    case "swipe":
      return t("action.swipe", { x1: action.x1, y1: action.y1, x2: action.x2, y2: action.y2 });
    case "type": {
      const typing = t(action.replace ? "action.replace" : "action.type", { text: action.text });
      return action.submit ? t("action.submit", { typing }) : typing;
    }
    case "key":
      return t("action.key", { key: action.key.replaceAll("_", " ") });
    case "open_app":
      return t("action.openApp", { app: action.app });
    case "open_url":
      return t("action.openUrl", { url: action.url });
    case "open_link":
      return t("action.openUrl", { url: action.id });
    case "list_apps":
      return t("action.listApps");
    case "list_links":
      return t("action.listLinks");
    case "sequence":
      return action.actions.map((each) => actionText({ action: each, rationale: {} })).join("; ");
    case "read_screen":
      return t("action.readScreen");
    case "collect":
      return t("action.collect", { count: action.rows.length });
    case "wait":
      return t("action.wait", { time: durationText(action.duration) });
    case "request_help":
      return t("action.requestHelp", { message: action.message });
    case "stop_app":
    case "clear_app":
      return t(`action.${action.action}`, { app: action.app });
    case "erase":
      return t("action.erase", { count: action.count });
    case "check":
      return t(`action.${action.expected}`, { target: action.target });
    case "screenshot":
      return t("action.screenshot", { name: action.name });
    case "finish":
      return t("action.finish");
  }
}

function placeText({ x = 0, y = 0, element }: TargetedAction): string {
  return element === undefined ? t("action.atPoint", { x, y }) : t("action.atElement", { element });
}
